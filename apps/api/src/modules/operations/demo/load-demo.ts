import { hashPassword } from 'better-auth/crypto';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { refreshScores } from '../../discovery/deals/refresh-scores';
import { importSheetRows } from '../../sheets/import-sheet-rows';
import { demoLikes, demoReviews } from './demo-activity';
import { type DemoContent, readDemoContent } from './demo-content';
import { keepDemoGroups } from './demo-groups';
import { DEMO_LOGIN } from './demo-login';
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
  if (services.settings.features.includes('groups'))
    await keepDemoGroups(store, services.settings.publicUrl);
  return report;
}

async function addPeople(store: Store, { people, reviews }: DemoContent) {
  const demo = demoRepository(store);
  // First, so that of two servers that start together, one waits here and then stops.
  if (!(await demo.markLoaded())) return;

  const users = await demo.addUsers(people.map(toUser));
  const deals = await demo.listDeals();
  await demo.addLogin(DEMO_LOGIN.email, await hashPassword(DEMO_LOGIN.password));
  await demo.addLikes(demoLikes(users, deals, store.clock()));
  await demo.addReviews(demoReviews(users, deals, reviews, store.clock()));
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
