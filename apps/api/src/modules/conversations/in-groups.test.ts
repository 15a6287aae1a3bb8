import { deleteAccount, getGroup, removeFromGroup } from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { announce } from '../../platform/realtime/sockets';
import {
  addPair,
  addTable,
  history,
  inbox,
  joinNamed,
  messageNoticesOf,
  read,
  send,
  textsOf,
  view,
} from '../../testing/conversation-steps';
import { addCrowd } from '../../testing/crowd';
import { block } from '../../testing/friend-steps';
import { HOUR_MS, join, leave } from '../../testing/group-steps';
import { runCommand } from '../../testing/in-process-command';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { useTestServer } from '../../testing/test-server';
import { removeOldMessages } from './retention';

const server = useTestServer();
const DAY_MS = 24 * HOUR_MS;
const NOT_FOUND = { code: 'not-found' };
const listen = ({ token }) => connectSocket(server.url, { auth: { token } });
const changes = (socket) => socket.heard('conversation:changed');

/** Events reach a socket in order, so once it hears of this one, it has heard all that came before. */
async function drain(shopper, socket) {
  const before = socket.heard('friends:changed').length;
  await announce(server.db, 'friends', [shopper._id]);
  await eventually(() => expect(socket.heard('friends:changed').length).toBeGreaterThan(before));
}

test('an unnamed seat is outside until it gives its name, and then reads the history', async () => {
  const { members, group, id } = await addTable(server, 1);
  const [shy] = await addCrowd(server, 1);
  await join(shy, group);
  await send(members[0], id, 'Karibuni');
  expect(await history(shy, id)).toMatchObject(NOT_FOUND);
  expect(await messageNoticesOf(shy)).toEqual([]);
  await joinNamed(shy, group);
  expect(await textsOf(shy, id)).toEqual(['Karibuni']);
  expect((await inbox(shy)).conversations).toMatchObject([
    { _id: id, groupId: group._id, title: 'Supper', unreadCount: 1 },
  ]);
});

test('whoever left, was removed, is unnamed or is a stranger reads and hears nothing', async () => {
  const { members, group, id } = await addTable(server, 4);
  const [starter, stayer, leaver, removed] = members;
  const [unnamed, stranger] = await addCrowd(server, 2);
  await join(unnamed, group);
  await send(starter, id, 'Before');
  const outsiders = [leaver, removed, unnamed, stranger];
  await drain(stayer, await listen(stayer));
  const [inside, ...outside] = await Promise.all([stayer, ...outsiders].map(listen));

  await leave(leaver, group);
  const { takenSeats } = (await starter.call(getGroup, { params: { id: group._id } })).body.group;
  await starter.call(removeFromGroup, { params: { id: group._id, seatId: takenSeats[2]._id } });
  await send(starter, id, 'After');
  await eventually(() => expect(changes(inside)).toEqual([{ conversationId: id }]));
  for (const [index, outsider] of outsiders.entries()) {
    await drain(outsider, outside[index]);
    expect(changes(outside[index])).toEqual([]);
    for (const step of [view, history, read, (...to) => send(...to, 'Hi')])
      expect(await step(outsider, id)).toMatchObject(NOT_FOUND);
    expect(await inbox(outsider)).toMatchObject({ conversations: [], unreadCount: 0 });
    expect(await messageNoticesOf(outsider)).toEqual([]);
  }
});

test("a block hides each one's messages from the other, everywhere, and from nobody else", async () => {
  const { members, id } = await addTable(server, 3);
  const [one, other, third] = members;
  await send(third, id, 'Third');
  await send(one, id, 'One');
  await send(other, id, 'Other');
  const { edition } = await history(one, id);
  await block(one, other);
  const socket = await listen(one);
  await send(other, id, 'Other again');

  await drain(one, socket);
  expect(changes(socket)).toEqual([]);
  expect(await textsOf(one, id)).toEqual(['Third', 'One']);
  expect((await history(one, id)).edition).toBeGreaterThan(edition);
  expect(await inbox(one)).toMatchObject({
    unreadCount: 1,
    conversations: [{ lastMessage: { text: 'One' } }],
  });
  expect(await messageNoticesOf(one)).toEqual([]);
  expect(await textsOf(other, id)).toEqual(['Third', 'Other', 'Other again']);
  expect(await textsOf(third, id)).toHaveLength(4);
});

test("a disabled and an erased user's messages go, and open screens are told", async () => {
  const { members, group, id } = await addTable(server, 2);
  const [reader, disabled] = members;
  const erased = await addShopper(server);
  await joinNamed(erased, group);
  for (const sender of [reader, disabled, erased]) await send(sender, id, sender._id);
  const { edition } = await history(reader, id);
  await runCommand(server, server.env.DATA_DIR, 'users', 'disable', disabled._id);
  await erased.call(deleteAccount, { body: { password: PASSWORD } });
  expect(await history(reader, id)).toMatchObject({
    edition: edition + 2,
    messages: [{ text: reader._id }],
  });
  expect((await inbox(reader)).unreadCount).toBe(0);
  expect(await messageNoticesOf(reader)).toEqual([]);
});

test("a friend is invited with the group's card, which names no member", async () => {
  const { one, other, id } = await addPair(server);
  const { group, members } = await addTable(server, 1);
  await joinNamed(one, group);
  await send(one, id, { groupId: group._id });
  const { messages } = await history(other, id);
  expect(messages[0].card).toMatchObject({
    kind: 'group',
    id: group._id,
    offer: { headline: 'Supper', seatsLeft: 6, isOver: false },
  });
  expect(JSON.stringify(messages)).not.toContain(members[0]._id);
});

test("a group's conversation closes 14 days after its time, and messages last a year", async () => {
  const { members, id } = await addTable(server, 1);
  const pair = await addPair(server);
  await send(pair.one, pair.id, 'Old');
  server.advanceClock(14 * DAY_MS);
  expect((await send(members[0], id, 'Shall we try again?')).message.position).toBe(1);
  server.advanceClock(15 * DAY_MS);
  expect(await send(members[0], id, 'Anyone?')).toMatchObject({ code: 'conversation-closed' });
  expect(await textsOf(members[0], id)).toHaveLength(1);
  server.advanceClock(360 * DAY_MS);
  await send(pair.one, pair.id, 'New');
  server.advanceClock(10 * DAY_MS);
  await removeOldMessages(server.services.store, new AbortController().signal);
  expect(await textsOf(pair.other, pair.id)).toEqual(['New']);
  expect(await view(members[0], id)).toMatchObject(NOT_FOUND);
});
