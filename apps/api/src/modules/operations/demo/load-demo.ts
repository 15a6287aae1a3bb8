import { hashPassword } from 'better-auth/crypto';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { addDemoLogin, addDemoUsers, DEMO_LOGIN } from '../../accounts';
import { refreshScores } from '../../discovery';
import { importSheetRows } from '../../sheets/import-sheet-rows';
import { addDemoReviews, addLikes } from '../../social';
import { demoLikes, demoReviews } from './demo-activity';
import { type DemoContent, readDemoContent } from './demo-content';
import { keepDemoGroups } from './demo-groups';
import { addDemoNotifications } from './demo-notifications';
import { demoPicture, demoSheet } from './demo-sheet';
import { demoRepository } from './demo.repository';

type DemoServices = Pick<Services, 'settings' | 'store'>;

/** The demo is set in Kenya, so the importer would refuse it where Kenya is not served. */
export const shouldLoadDemo = async ({ settings, store }: DemoServices) =>
  settings.demo && settings.regions.includes('KE') && (await demoRepository(store).needsLoading());

/**
 * Safe to interrupt. Importing the stock again changes nothing, and all the rest is one
 * transaction with the mark that says the demo is loaded.
 */
export async function loadDemo(services: DemoServices) {
  const content = await readDemoContent();
  const report = await importSheetRows(services, demoSheet(content), {
    isDemo: true,
    strict: true,
    resolvePicture: async (key) => key,
  });
  const [rejected] = report.rejected;
  if (rejected) throw new Error(`Demo deal ${rejected.row} was rejected: ${rejected.reason}`);

  const { store } = services;
  await inTransaction(store, (inner) => addPeople(inner, content));
  if (services.settings.features.includes('groups')) await keepDemoGroups(store);
  return report;
}

async function addPeople(store: Store, { people, reviews }: DemoContent) {
  const demo = demoRepository(store);
  // First, so that of two servers that start together, one waits here and then stops.
  if (!(await demo.markLoaded())) return;

  const users = await addDemoUsers(store, people.map(toUser));
  const deals = await demo.listDeals();
  await addDemoLogin(store, await hashPassword(DEMO_LOGIN.password));
  await addLikes(store, demoLikes(users, deals, store.clock()));
  await addDemoReviews(store, demoReviews(users, deals, reviews, store.clock()));
  await addDemoNotifications(store, users, deals);
  await refreshScores(store);
}

const toUser = (person: DemoContent['people'][number]) => ({
  uid: `demo-${person.handle}`,
  email: `${person.handle}@synchronia.example`,
  username: person.username,
  photo: demoPicture(`avatars/${person.handle}`),
  profession: person.profession,
  about: person.about,
  city: person.city,
  latitude: Number(person.latitude),
  longitude: Number(person.longitude),
});
