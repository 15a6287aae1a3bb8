import { listFavorites, signInWithEmail } from '@synchronia/domain';
import { allData } from '../../../testing/all-rows';
import { runCommand } from '../../../testing/in-process-command';
import { signUpShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { DEMO_LOGIN } from '../../accounts';
import { loadDemo, shouldLoadDemo } from './load-demo';

const server = useTestServer({ DEMO: '1' });
const [OWN_LOGO, SHARED_PICTURE] = [`logos/${'a'.repeat(32)}.webp`, `deals/${'b'.repeat(32)}.webp`];

const removeDemo = () => runCommand(server, '.', 'demo', 'remove');

test('once removed, the demo is not loaded even into an empty database', async () => {
  expect(await shouldLoadDemo(server.services)).toBe(true);
  await removeDemo();
  expect(await shouldLoadDemo(server.services)).toBe(false);
  await server.db.deleteFrom('marks').execute();
});

test('removing the demo leaves every table and file as it would be without it', async () => {
  const { db } = server;
  const { files } = server.services;
  const shopper = await signUpShopper(server);
  const images = JSON.stringify([SHARED_PICTURE]);
  const realDeal = await addDeal(db, await addBusiness(db), { images });
  await server.runJob('recount-map');
  const before = await allData(db);

  await loadDemo(server.services);
  const { token, user } = (await server.call(signInWithEmail, { body: DEMO_LOGIN })).body;
  const edited = await addBusiness(db, { isDemo: true, logo: OWN_LOGO });
  const demoDeal = await addDeal(db, edited, { images });
  const like = { dealId: demoDeal.id, userId: shopper._id, likedAt: new Date() };
  await db.insertInto('likes').values(like).execute();
  const keys = [OWN_LOGO, `UserProfiles/${user.id}/me.webp`, SHARED_PICTURE];
  for (const key of keys) await files.put(key, Buffer.from('picture'));

  expect((await removeDemo()).stdout).toContain('401 deals');
  await server.runJob('recount-map');
  // Loading the demo refreshes every score, signing in is counted, and the sweep has notes.
  await db.updateTable('deals').set({ score: realDeal.score }).execute();
  const housekeeping = { attempt_counts: expect.any(Array), loose_files: expect.any(Array) };
  const expected = { ...before, marks: ['(demo-loaded)'], ...housekeeping };
  expect(await allData(db)).toEqual(expected);
  const areKept = await Promise.all(keys.map(async (key) => Boolean(await files.get(key))));
  expect(areKept).toEqual([false, false, true]);
  const asDemo = await server.call(listFavorites, { params: { userId: shopper._id } }, token);
  expect(asDemo.status).toBe(401);
});
