import { getPerson, listNearbyPeople, setPosition } from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const KISUMU = { latitude: -0.095, longitude: 34.765 };
const northOfKisumu = (km) => ({ ...KISUMU, latitude: KISUMU.latitude + km / 111.195 });
let me;

const addUser = async (username, fields) => {
  const blank = { email: `${username}@example.com`, profession: '', about: '', city: '' };
  const user = { uid: username, username, lastActiveAt: new Date(), ...blank, ...fields };
  return server.db.insertInto('users').values(user).returningAll().executeTakeFirstOrThrow();
};
const nearby = async (position, distance = 'distance', page = 1) =>
  (await me.call(listNearbyPeople, { params: { distance, ...position }, query: { page } })).body;
const names = ({ users }) => users.map((user) => user.username);

beforeAll(async () => {
  me = await addShopper(server, KISUMU);
  await addUser('far', northOfKisumu(48));
  await addUser('near', northOfKisumu(2));
  await addUser('beyond', northOfKisumu(53));
  await addUser('nowhere', {});
  await addUser('hidden', { ...KISUMU, isHidden: true });
  await addUser('demo', { ...KISUMU, isDemo: true });
});

test('the community is everyone else within 50 km, nearest first', async () => {
  const answer = await nearby(KISUMU);
  expect(answer.users.map(({ username, distanceMetres }) => [username, distanceMetres])).toEqual([
    ['near', 2000],
    ['far', 48_000],
  ]);
});

test('a number in place of the word is the radius in metres', async () => {
  expect(names(await nearby(KISUMU, 5000))).toEqual(['near']);
  expect(names(await nearby(KISUMU, 60_000))).toEqual(['near', 'far', 'beyond']);
});

test('no question tells two homes in one spot of the grid apart', async () => {
  const neighbour = await addShopper(server);
  const probe = async (home) => {
    await neighbour.call(setPosition, { body: home });
    const answers = [];
    for (const latitude of [1.001, 1.009, 1.02]) {
      for (const metres of [50, 400, 800, 1600, 3000])
        answers.push(await nearby({ latitude, longitude: 36.001 }, metres));
    }
    return answers;
  };
  const answers = await probe({ latitude: 1.0011, longitude: 36.0011 });
  expect(answers.some(({ users }) => users.length)).toBe(true);
  expect(await probe({ latitude: 1.0089, longitude: 36.0089 })).toEqual(answers);
});

test('paging shows each person once', async () => {
  const mombasa = { latitude: -4.05, longitude: 39.66 };
  for (let n = 0; n < 45; n++)
    await addUser(`coast${n}`, { ...mombasa, longitude: 39.66 + (n % 4) / 100 });
  const pages = await Promise.all([1, 2, 3, 4].map((page) => nearby(mombasa, 'distance', page)));
  expect(pages.map(({ users, totalPages }) => [users.length, totalPages])).toEqual([
    [20, 3],
    [20, 3],
    [5, 3],
    [0, 3],
  ]);
  expect(new Set(pages.flatMap(names)).size).toBe(45);
});

test('a profile holds no email or position, and is online only while it is', async () => {
  const { id } = await addUser('otieno', {
    latitude: 3.1234,
    longitude: 35.6789,
    onlineUntil: new Date(Date.now() + 60_000),
  });
  const profile = async () => (await me.call(getPerson, { params: { id } })).body.user;
  expect(await profile()).toMatchObject({
    username: 'otieno',
    email: '',
    friends: [],
    isOnline: true,
  });
  expect(JSON.stringify(await profile())).not.toMatch(/example\.com|3\.12|35\.6/);
  server.advanceClock(61_000);
  expect((await profile()).isOnline).toBe(false);
});

test('a hidden user is not found, except by themselves', async () => {
  const shy = await addShopper(server);
  await server.db.updateTable('users').set({ isHidden: true }).where('id', '=', shy._id).execute();
  expect((await me.call(getPerson, { params: { id: shy._id } })).status).toBe(404);
  expect((await shy.call(getPerson, { params: { id: shy._id } })).status).toBe(200);
});

test('a question at the pole is answered', async () => {
  expect((await nearby({ latitude: 90, longitude: 180 }, 100_000)).users).toEqual([]);
});
