import {
  exportAccount,
  FALLBACK_COORDINATES,
  getInvitation,
  listNearbyGroups,
} from '@synchronia/domain';
import { addCrowd } from '../../../testing/crowd';
import { block, makeFriends } from '../../../testing/friend-steps';
import {
  addGroupDeal,
  join,
  leave,
  look,
  notificationsOf,
  offerOf,
  plansNear,
  removeSeat,
  start,
} from '../../../testing/group-steps';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const NAMED = { named: true };
const note = 'I wear a red cap';
const exportOf = async (shopper) => {
  const { status, body } = await shopper.call(exportAccount, { params: { id: shopper._id } });
  expect(status).toBe(200);
  return body;
};
const memberIds = async (shopper, group) =>
  (await look(shopper, group)).group.members.map(({ _id }) => _id);

// The lists of nearby groups are short, so each test starts with none.
beforeEach(() => server.db.deleteFrom('groups').execute());

async function listsThatShow(shopper, deal, group) {
  const near = await shopper.call(listNearbyGroups, { params: FALLBACK_COORDINATES });
  const lists = [(await offerOf(shopper, deal)).groups, near.body.groups, await plansNear(shopper)];
  return lists.filter((list) => JSON.stringify(list).includes(group._id)).length;
}

test('members alone see names, and only those that were given', async () => {
  const [deal, [a, shy, c, onlooker]] = [await addGroupDeal(server.db), await addCrowd(server, 4)];
  const { group } = await start(a, deal, { ...NAMED, note });
  expect(group.members).toEqual([{ _id: a._id, username: 'Mteja', profileimage: '' }]);
  expect(group.conversationId).toEqual(expect.any(String));
  await join(shy, group);

  const outside = [await look(onlooker, group), await offerOf(onlooker, deal)];
  expect(outside[0].group.note).toBe(note);
  expect(outside[1].groups[0]).not.toHaveProperty('note');
  expect(JSON.stringify(outside)).not.toMatch(
    new RegExp(`members|takenSeats|conversationId|${a._id}`),
  );
  for (const token of [undefined, a.token]) {
    const { body } = await server.call(getInvitation, { params: { id: group._id } }, token);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`members|conversationId|${note}|${a._id}`));
  }

  await join(c, group, NAMED);
  const known = [await look(a, group), await notificationsOf(a), await exportOf(a)];
  expect(JSON.stringify(known)).toContain(c._id);
  expect(JSON.stringify(known)).not.toContain(shy._id);

  await join(shy, group, NAMED);
  await join(shy, group);
  expect(await memberIds(a, group)).toEqual([a._id, shy._id, c._id]);
});

test("a friends' group is listed for, and open to, the starter's friends alone", async () => {
  const [deal, [a, friend, stranger]] = [await addGroupDeal(server.db), await addCrowd(server, 3)];
  await makeFriends(a, friend);
  const { group } = await start(a, deal, { audience: 'friends', note });
  expect(await listsThatShow(friend, deal, group)).toBe(3);
  expect((await look(friend, group)).group.note).toBe(note);
  await join(friend, group);

  await makeFriends(friend, stranger);
  expect(await listsThatShow(stranger, deal, group)).toBe(0);
  expect(await look(stranger, group)).toMatchObject({
    group: { note: '' },
    joinRefusal: { code: 'friends-only' },
  });
  expect(await join(stranger, group)).toMatchObject({ code: 'friends-only' });
});

test("a link's group is listed for nobody, and open to whoever has the link", async () => {
  const [deal, [a, friend]] = [await addGroupDeal(server.db), await addCrowd(server, 2)];
  await makeFriends(a, friend);
  const { group } = await start(a, deal, { audience: 'link' });
  expect(await listsThatShow(friend, deal, group)).toBe(0);
  expect((await join(friend, group)).group.seatsTaken).toBe(2);
  expect(await plansNear(a)).toEqual([]);
});

test("a block hides the two from each other's plans, and from each other in a shared one", async () => {
  const [deal, [a, b, outsider]] = [await addGroupDeal(server.db), await addCrowd(server, 3)];
  const { group } = await start(a, deal, { ...NAMED, note });
  await join(b, group, NAMED);
  await block(b, outsider);
  expect(await listsThatShow(outsider, deal, group)).toBe(0);
  expect((await look(outsider, group)).group.note).toBe('');

  await block(a, b);
  expect([await memberIds(a, group), await memberIds(b, group)]).toEqual([[a._id], [b._id]]);
  expect(JSON.stringify(await look(b, group))).not.toMatch(new RegExp(`${a._id}|${note}`));
});

test('the starter removes an unnamed seat, whose holder is told and cannot rejoin', async () => {
  const [deal, [a, shy, next, last]] = [await addGroupDeal(server.db), await addCrowd(server, 4)];
  const { group } = await start(a, deal, { note });
  const [own, seat] = (await join(shy, group)).group.takenSeats;
  expect(await removeSeat(shy, group, own)).toMatchObject({ code: 'not-starter' });
  expect(await removeSeat(a, group, own)).toMatchObject({ code: 'invalid-input' });
  expect((await removeSeat(a, group, seat)).group.seatsTaken).toBe(1);

  expect(await notificationsOf(shy)).toMatchObject([{ notificationType: 'plan-removed' }]);
  expect(await join(shy, group)).toMatchObject({ code: 'removed' });
  expect(await listsThatShow(shy, deal, group)).toBe(0);
  expect((await look(shy, group)).group.note).toBe('');
  expect(JSON.stringify(await exportOf(a))).not.toContain(shy._id);

  // A repeat does not reach whoever took the freed seat.
  await join(next, group);
  const { takenSeats } = (await removeSeat(a, group, seat)).group;
  expect(takenSeats).toHaveLength(2);
  await join(last, group);
  expect(await removeSeat(a, group, takenSeats[1])).toMatchObject({ code: 'group-full' });
});

test.each([
  ['leaves', leave],
  ['is erased', ({ _id }) => server.db.deleteFrom('users').where('id', '=', _id).execute()],
])('when the starter %s their note goes, and whoever has sat longest takes over', async (_, go) => {
  const [deal, [a, b, c]] = [await addGroupDeal(server.db), await addCrowd(server, 3)];
  const { group } = await start(a, deal, { note });
  await join(b, group);
  await go(a, group);
  expect((await join(c, group)).group).not.toHaveProperty('moveLimits');
  expect((await look(b, group)).group).toMatchObject({
    note: '',
    moveLimits: { notAfter: null },
    takenSeats: [{ isOwn: true }, { isOwn: false }],
  });
});
