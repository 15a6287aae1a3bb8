import { allContracts, moveGroup, setDealLiked } from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import sharp from 'sharp';
import { allRows } from '../../testing/all-rows';
import { isForBackOffice, setScene } from '../../testing/back-office-requests';
import { goodRequest } from '../../testing/bad-requests';
import { send } from '../../testing/conversation-steps';
import { ask, drop } from '../../testing/friend-steps';
import { addGroupDeal, claim, join, start } from '../../testing/group-steps';
import { addCompany, meetingValues, PRIVATE_WORDS } from '../../testing/meeting-requests';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const HOME = { latitude: -1.2712345, longitude: 36.8198765 };
const NEARBY = { latitude: -1.27, longitude: 36.82 };
let business;
let deal;
let groupDeal;
let backOffice;
let bystander;
let picture;

beforeAll(async () => {
  business = await addBusiness(server.db);
  deal = await addDeal(server.db, business);
  groupDeal = await addGroupDeal(server.db);
  const scene = await setScene(server);
  backOffice = [scene.business, scene.staff, scene.owner, scene.operator];
  bystander = await addShopper(server, NEARBY);
  const create = { width: 8, height: 8, channels: 3, background: 'red' };
  picture = await sharp({ create }).png().toBuffer();
});

const contracts = Object.entries(allContracts());

// A `userId`, `uid` or `{id}` must be the caller's own, unless its route is listed here.
const sharedIds = (owner) => ({
  getBusiness: business.id,
  getReviewStats: business.id,
  listReviews: business.id,
  listUpdates: business.id,
  ...Object.fromEntries(
    ['getPublicBusiness', 'getPublicReviewStats', 'listPublicReviews', 'listPublicUpdates'].map(
      (name) => [name, business.id],
    ),
  ),
  getDeal: deal.id,
  getPublicDeal: deal.id,
  getPerson: owner._id,
  ...Object.fromEntries(
    ['getGroup', 'getInvitation', 'joinGroup', 'leaveGroup'].map((name) => [name, owner.groupId]),
  ),
});

// The only calls that do not succeed for one who may make them: each needs a secret, and has none.
const REFUSALS = {
  ...Object.fromEntries(
    ['confirmEmail', 'disownAccount', 'readConfirmation', 'resetPassword'].map((name) => [
      name,
      400,
    ]),
  ),
  signInWithEmail: 401,
};

const newShopper = (name, profile) =>
  addShopper(server, { ...profile, isConfirmed: name !== 'sendConfirmation' });

/** A user with something stored in each place from which it could leak. */
async function newOwner(name) {
  const owner = await newShopper(name, { ...HOME, username: `Owner ${name}` });
  await owner.call(setDealLiked, { body: { dealId: deal.id, userId: owner._id, isLike: true } });
  const review = { businessId: business.id, userId: owner._id, rating: 5, text: 'Sawa' };
  await server.db.insertInto('reviews').values(review).execute();
  const { group } = await start(owner, await addGroupDeal(server.db));
  const { voucher } = await claim(owner, deal);
  return { ...owner, groupId: group._id, voucherId: voucher._id };
}

const rowsWith = async (...ids) =>
  Object.values(await allRows(server.db))
    .flat()
    .filter((row) => ids.some((id) => row.includes(id)));
const rowsOf = ({ _id, uid }) => rowsWith(_id, uid);

// The calls about other people: which of the owner's things each names, and what a stranger gets for it.
const MEETING = {
  addFriend: ['friend', 200],
  removeFriend: ['friend', 200],
  getFriendship: ['friend', 200],
  openConversation: ['friend', 403],
  getConversation: ['pair', 404],
  listMessages: ['pair', 404],
  sendMessage: ['pair', 404],
  markConversationRead: ['pair', 404],
  moveGroup: ['group', 403],
  removeFromGroup: ['group', 403],
  listDigestDeals: ['digest', 404],
};

const shopperCalls = contracts.filter(([, contract]) => !isForBackOffice(contract));
const isAboutMeeting = ([name, { feature }]) => feature === 'friends' || name in MEETING;

test.each(shopperCalls.filter((call) => !isAboutMeeting(call)))(
  '%s: nobody, the back office, another user, the owner',
  async (name, contract) => {
    const [owner, other] = [await newOwner(name), await newShopper(name, NEARBY)];
    const sharedId = sharedIds(owner)[name];
    const ownId = contract.path.includes('/vouchers/') ? owner.voucherId : owner._id;
    const request = goodRequest(await contract.schemas(), {
      ...meetingValues(),
      ...{ id: sharedId ?? ownId, userId: owner._id, uid: owner.uid, password: PASSWORD },
      ...{ dealId: name === 'startGroup' ? groupDeal.id : deal.id, expectedPrice: 1000 },
      ...{ personId: bystander._id, targetId: bystander._id, email: `${name}@example.com` },
      ...{ bsnId: business.id, keyword: owner.username, profileimage: '', slug: 'nairobi' },
      ...{ ...NEARBY, distance: name === 'listNearbyPeople' ? 'distance' : 6000 },
    });
    const given = Object.values(request).flatMap(Object.values);
    const namesOwner = !sharedId && [ownId, owner._id, owner.uid].some((id) => given.includes(id));
    if (contract.maxFileBytes) request.file = picture;
    const before = await rowsOf(owner);

    const asNobody = await server.call(contract, request);
    const asOther = await other.call(contract, request);
    const allowed = REFUSALS[name] ?? 200;
    // Nobody's sign-up has taken the email.
    const again = name === 'signUpWithEmail' ? 409 : allowed;
    const isPublic = contract.access === 'public';
    expect(asNobody.status).toBe(isPublic ? allowed : 401);
    expect(asOther.status).toBe(namesOwner && !isPublic ? 403 : again);
    for (const caller of isPublic ? [] : backOffice)
      expect((await caller.call(contract, request)).status).toBe(401);
    for (const secret of [owner.email, owner.token, '1.27123', '36.81987']) {
      expect(JSON.stringify([asNobody.body, asOther.body])).not.toContain(secret);
    }
    expect(await rowsOf(owner)).toEqual(before);

    expect(await owner.call(contract, request)).toMatchObject({ status: again });
  },
);

test.each(shopperCalls.filter(isAboutMeeting))(
  '%s: nobody, the back office, a stranger, the owner',
  async (name, contract) => {
    const [owner, stranger] = [await newShopper(name, HOME), await newShopper(name, NEARBY)];
    const { friend, pairId, group, digestId, values } = await addCompany(server, owner);
    const [named, strangerGets = 200] = MEETING[name] ?? [];
    const schemas = await contract.schemas();
    const requestFor = (id, own = {}) =>
      goodRequest(schemas, {
        ...values,
        ...NEARBY,
        ...own,
        id,
        userId: friend._id,
        dealId: deal.id,
      });
    // A call that takes an id and is not in the list above gets none that exists, and so fails.
    const ids = { pair: [pairId, group.conversationId], group: [group._id], digest: [digestId] }[
      named
    ];
    const before = await rowsOf(owner);

    for (const id of ids ?? ['']) {
      // Saving a subscription hands its browser to whoever now uses it. No other call may end it.
      const { endpoint, p256dh, auth } = meetingValues();
      const request = requestFor(id, {
        p256dh,
        auth,
        ...(name === 'savePushSubscription' && { endpoint }),
      });
      const isPublic = contract.access === 'public';
      const asStranger = await stranger.call(contract, request);
      const asNobody = await server.call(contract, request);
      expect([asNobody.status, asStranger.status]).toEqual([isPublic ? 200 : 401, strangerGets]);
      for (const caller of isPublic ? [] : backOffice)
        expect((await caller.call(contract, request)).status).toBe(401);
      const secrets = [
        owner.email,
        owner.token,
        '1.27123',
        PRIVATE_WORDS,
        pairId,
        group.conversationId,
      ];
      for (const secret of secrets)
        expect(JSON.stringify([asNobody.body, asStranger.body])).not.toContain(secret);
    }
    expect(await rowsOf(owner)).toEqual(before);

    for (const id of ids ?? [''])
      expect(await owner.call(contract, requestFor(id))).toMatchObject({ status: 200 });
  },
);

test('a socket hears of friends, plans and conversations only where its user has a part, whatever it asks to join', async () => {
  const [owner, stranger, unnamed] = await Promise.all(
    [1, 2, 3].map(() => newShopper('socket', NEARBY)),
  );
  const { friend, pairId, group } = await addCompany(server, owner);
  await ask(unnamed, owner).then(() => ask(owner, unnamed));
  await join(unnamed, group);
  const [ofOwner, ofStranger, ofUnnamed] = await Promise.all(
    [owner, stranger, unnamed].map(({ token }) => connectSocket(server.url, { auth: { token } })),
  );
  for (const room of [`user:${owner._id}`, `identity:${owner.uid}`, pairId, group.conversationId])
    for (const event of ['join', 'subscribe', 'deals:watch']) ofStranger.emit(event, room);

  for (const id of [pairId, group.conversationId]) await send(friend, id, PRIVATE_WORDS);
  await owner.call(moveGroup, { params: { id: group._id }, body: meetingValues() });
  await drop(friend, owner);
  // Events keep their order, so once these have come, so has all before them.
  await Promise.all([stranger, unnamed, owner].map((shopper) => claim(shopper, deal)));
  for (const socket of [ofOwner, ofStranger, ofUnnamed])
    await eventually(() => expect(socket.heard('vouchers:changed')).toHaveLength(1));

  const heard = (socket) =>
    ['conversation:changed', 'group:changed', 'friends:changed'].map(
      (event) => socket.heard(event).length,
    );
  expect([ofOwner, ofUnnamed, ofStranger].map(heard)).toEqual([
    [2, 1, 1],
    [0, 1, 0],
    [0, 0, 0],
  ]);
});
