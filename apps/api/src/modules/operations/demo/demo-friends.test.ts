import {
  FALLBACK_COORDINATES,
  listMyGroups,
  listNearbyPlans,
  signInWithEmail,
} from '@synchronia/domain';
import { inbox, openWith, send, textsOf } from '../../../testing/conversation-steps';
import { addCrowd } from '../../../testing/crowd';
import { ask, drop, friendIdsOf, makeFriends } from '../../../testing/friend-steps';
import { HOUR_MS } from '../../../testing/group-steps';
import { useTestServer } from '../../../testing/test-server';
import { DEMO_LOGIN, findUser } from '../../accounts';
import { keepDemoFriends } from './demo-friends';
import { loadDemo } from './load-demo';

const server = useTestServer({ DEMO: '1' });
let amani;

beforeAll(async () => {
  await loadDemo(server.services);
  const { token } = (await server.call(signInWithEmail, { body: DEMO_LOGIN })).body;
  const { id } = await findUser(server.services.store, { email: DEMO_LOGIN.email });
  amani = { _id: id, call: (contract, request) => server.call(contract, request, token) };
});

async function scene() {
  const { conversations } = await inbox(amani);
  const spoken = conversations.filter(({ lastMessage }) => lastMessage);
  const talks = await Promise.all(
    spoken.map(async ({ _id, title }) => [title, await textsOf(amani, _id)]),
  );
  return {
    friends: (await friendIdsOf(amani)).sort(),
    incoming: (await friendIdsOf(amani, 'incoming')).sort(),
    outgoing: await friendIdsOf(amani, 'outgoing'),
    talks: Object.fromEntries(talks),
  };
}

test('the demo account has friends, requests, a plan and unread messages, among public plans', async () => {
  const { friends, incoming, talks } = await scene();
  expect([friends.length, incoming.length]).toEqual([5, 2]);
  expect(Object.keys(talks).sort()).toEqual([
    'Halima S.',
    'Otieno M.',
    'Quiz night table for six',
    'Wanjiru K.',
  ]);
  expect((await inbox(amani)).unreadCount).toBeGreaterThan(0);
  const [plan] = (await amani.call(listMyGroups)).body.groups;
  expect([plan.audience, plan.members.length]).toEqual(['friends', 4]);

  const [visitor] = await addCrowd(server, 1);
  const { groups } = (await visitor.call(listNearbyPlans, { params: FALLBACK_COORDINATES })).body;
  expect(groups.map(({ audience, meetAt }) => [audience, !!meetAt])).toEqual(
    Array(4).fill(['public', true]),
  );
});

test('what a visitor does with them lasts an hour, and so does what a real person writes there', async () => {
  const before = await scene();
  const [person] = await addCrowd(server, 1);
  await makeFriends(person, amani);
  await send(person, (await openWith(person, amani)).conversation._id, 'My number is 0712');
  const [first, second] = before.friends.map((_id) => ({ _id }));
  await send(amani, (await openWith(amani, first)).conversation._id, 'Something rude');
  await drop(amani, second);
  await ask(amani, { _id: before.incoming[0] });
  await drop(amani, { _id: before.incoming[1] });

  await keepDemoFriends(server.services);
  expect(JSON.stringify(await scene())).toMatch(/0712.*rude|rude.*0712/);
  server.advanceClock(HOUR_MS + 1000);
  await keepDemoFriends(server.services);
  expect(await scene()).toEqual(before);
});
