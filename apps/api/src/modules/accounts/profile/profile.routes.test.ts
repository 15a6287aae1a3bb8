import {
  createAccount,
  editProfile,
  getAccount,
  saveAreaAlert,
  setHidden,
  setPosition,
  signUpWithEmail,
} from '@synchronia/domain';
import { addShopper, PASSWORD } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const KISUMU = { latitude: -0.0917, longitude: 34.768 };
let shopper;
beforeAll(async () => void (shopper = await addShopper(server)));

test('an identity has no profile until it makes one, and the server decides its email', async () => {
  const body = { name: 'Kamau', email: 'kamau@example.com', password: PASSWORD };
  const { token, user } = (await server.call(signUpWithEmail, { body })).body;
  const call = (contract, request) => server.call(contract, request, token);
  expect((await call(getAccount, { params: { uid: user.id } })).status).toBe(404);
  expect((await call(setPosition, { body: KISUMU })).body.code).toBe('profile-missing');

  const claims = {
    uid: user.id,
    username: '<b>Kamau</b> 🥭',
    email: 'x@y.example',
    isVerified: true,
  };
  const made = await Promise.all([1, 2].map(() => call(createAccount, { body: claims })));
  expect(made[1].body._id).toBe(made[0].body._id);
  expect(made[0].body).toMatchObject({
    username: claims.username,
    email: body.email,
    isVerified: false,
    profession: 'Recently Joined',
    latitude: null,
    friends: [],
  });
});

test('making a profile again keeps the first', async () => {
  const again = await shopper.call(createAccount, {
    body: { uid: shopper.uid, username: 'Other' },
  });
  expect(again.body).toMatchObject({ _id: shopper._id, username: shopper.username });
});

test('half a position is refused', async () => {
  const body = { uid: shopper.uid, username: 'Wanjiru', latitude: 0 };
  expect((await shopper.call(createAccount, { body })).body.fields).toHaveProperty('longitude');
});

test("another's uid gets 403", async () => {
  const { uid } = await addShopper(server);
  expect((await shopper.call(getAccount, { params: { uid } })).status).toBe(403);
  expect((await shopper.call(createAccount, { body: { uid, username: 'Me' } })).status).toBe(403);
});

test('a position is kept, in an answer that no cache may store', async () => {
  await shopper.call(setPosition, { body: KISUMU });
  const { body, headers } = await shopper.call(getAccount, { params: { uid: shopper.uid } });
  expect(body).toMatchObject(KISUMU);
  expect(headers.get('cache-control')).toBe('no-store');
});

test('an edit is trimmed, stays text, empties no field, and needs the own id', async () => {
  const edit = (body, id = shopper._id) => shopper.call(editProfile, { params: { id }, body });
  const details = { username: '<img src=x onerror=1> a/b % 🥭', profession: "Chef's", about: 'Hi' };
  const saved = await edit({ ...details, about: ' Hi ', profileimage: '', phonenumber: '' });
  expect(saved.body.data).toMatchObject({ ...details, _id: shopper._id, email: shopper.email });

  expect((await edit({ username: ' ', profession: '', about: '\n' })).body.fields).toEqual({
    username: 'Username is required',
    profession: 'Profession is required',
    about: 'About is required',
  });
  expect((await edit(details, (await addShopper(server))._id)).status).toBe(403);
});

test('hiding is stored until it is switched off', async () => {
  for (const isHidden of [true, false]) {
    await shopper.call(setHidden, { body: { isHidden } });
    const { body } = await shopper.call(getAccount, { params: { uid: shopper.uid } });
    expect(body.isHidden).toBe(isHidden);
  }
});

test('an edit leaves alone what it does not name', async () => {
  const edit = (body) => shopper.call(editProfile, { params: { id: shopper._id }, body });
  await edit({ about: 'From the phone' });
  const { body } = await edit({ profession: 'Pilot' });
  expect(body.data).toMatchObject({ about: 'From the phone', profession: 'Pilot' });
});

test.each(['\u200B\u200C', '\u2060 \uFEFF', '\u3164', '\u2800', '\u202E', '\u{E0041}', '\u0007'])(
  'a name of only %j is refused, wherever it is given',
  async (username) => {
    const email = 'blank@example.com';
    const answers = [
      await server.call(signUpWithEmail, { body: { name: username, email, password: PASSWORD } }),
      await shopper.call(createAccount, { body: { uid: shopper.uid, username } }),
      await shopper.call(editProfile, { params: { id: shopper._id }, body: { username } }),
    ];
    expect(answers.map(({ body }) => body.message)).toEqual(Array(3).fill('Username is required'));
  },
);

test("direction overrides are removed, and an emoji's joiners are not", async () => {
  const body = { username: '\u202E Amina\u2066 👩🏾‍🍳', about: 'مرحبا \u202Dhi\u202C' };
  const saved = await shopper.call(editProfile, { params: { id: shopper._id }, body });
  expect(saved.body.data).toMatchObject({ username: 'Amina 👩🏾‍🍳', about: 'مرحبا hi' });
});

test.each([
  [{ latitude: KISUMU.longitude, longitude: KISUMU.latitude }, /look swapped$/],
  [{ latitude: 0, longitude: 0 }, /that we serve$/],
])('the position %j is never stored', async (position, cause) => {
  const mover = await addShopper(server, KISUMU);
  const { status, body } = await mover.call(setPosition, { body: position });
  expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  expect((await mover.call(getAccount, { params: { uid: mover.uid } })).body).toMatchObject(KISUMU);
  const area = await mover.call(saveAreaAlert, { body: { ...position, distanceMetres: 6000 } });
  expect(area.body.message).toMatch(cause);
  expect(await addShopper(server, position)).toMatchObject({ latitude: null, longitude: null });
});
