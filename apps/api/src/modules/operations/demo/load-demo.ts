import { hashPassword } from 'better-auth/crypto';
import { sql } from 'kysely';
import { SYSTEM } from '../../../platform/actor';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { addDemoLogin, addDemoUsers, DEMO_LOGIN } from '../../accounts';
import { importStock, isPublished } from '../../catalogue';
import { refreshScores } from '../../discovery';
import { addDemoReviews, addLikes } from '../../social';
import { addDemoNotifications, demoLikes, demoReviews, selectDemoDeals } from './demo-activity';
import { type DemoContent, demoPicture, demoRecords, readDemoContent } from './demo-content';
import { keepDemoFriends } from './demo-friends';
import { keepDemoGroups } from './demo-groups';
import { addDemoTrade } from './demo-trade';

type DemoServices = Pick<Services, 'settings' | 'store'>;

const LOADED_MARK = 'demo-loaded';

/** The database is empty, or holds demo stock from a load that never finished. The demo is set in Kenya. */
export async function shouldLoadDemo({ settings, store }: DemoServices) {
  if (!settings.demo || !settings.regions.includes('KE')) return false;
  const { rows } = await sql`
    select 1 where not exists (select from marks where name = ${LOADED_MARK}) and (
      exists (select from businesses where is_demo)
      or not exists (
        select from businesses where ${isPublished('businesses')}
        union all select from users union all select from auth_users))`.execute(store.db);
  return rows.length > 0;
}

/** False when the mark was already there. */
export async function markDemoLoaded({ db }: Store) {
  const mark = db.insertInto('marks').values({ name: LOADED_MARK });
  return (
    (
      await mark
        .onConflict((conflict) => conflict.doNothing())
        .returning('name')
        .execute()
    ).length > 0
  );
}

/**
 * Safe to interrupt. Importing the stock again changes nothing, and all the rest is one
 * transaction with the mark that says the demo is loaded.
 */
export async function loadDemo(services: DemoServices) {
  const content = await readDemoContent();
  const report = await importStock(services, SYSTEM, demoRecords(content), {
    isDemo: true,
    strict: true,
  });
  const [rejected] = report.rejected;
  if (rejected) throw new Error(`Demo deal ${rejected.row} was rejected: ${rejected.reason}`);

  const { store } = services;
  await inTransaction(store, (inner) => addPeople({ ...services, store: inner }, content));
  if (services.settings.features.includes('groups')) await keepDemoGroups(services);
  if (services.settings.features.includes('friends')) await keepDemoFriends(services);
  return report;
}

async function addPeople(services: DemoServices, { people, reviews }: DemoContent) {
  const { store } = services;
  // First, so that of two servers that start together, one waits here and then stops.
  if (!(await markDemoLoaded(store))) return;

  const users = await addDemoUsers(store, people.map(toUser));
  const deals = await selectDemoDeals(store).execute();
  await addDemoLogin(store, await hashPassword(DEMO_LOGIN.password));
  await addLikes(store, demoLikes(users, deals, store.clock()));
  await addDemoReviews(store, demoReviews(users, deals, reviews, store.clock()));
  await addDemoTrade(services, users, deals);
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
