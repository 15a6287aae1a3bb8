import { FALLBACK_COORDINATES } from '@synchronia/domain';
import { sql } from 'kysely';
import { addBusiness } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { watchingQueries } from '../../testing/watching-queries';
import { findNearbyPeople } from '../discovery/community/people';
import { findNearbyPage } from '../discovery/deals/nearby-query';

const server = useTestServer();
const circle = { ...FALLBACK_COORDINATES, radiusMetres: 6000 };

beforeAll(async () => {
  await addBusiness(server.db);
  await sql`
    insert into deals (business_id, latitude, longitude, headline, headline_key, description,
      category, price, participants, price_per_participant, score)
    select id, latitude, longitude, 'Chai', n, repeat('.', 1500), 'Treats', n, 1, n, n
    from businesses, generate_series(1, 500) n;
    insert into users (uid, email, username, profession, about, city, latitude, longitude,
      last_active_at)
    select n, '', 'Juma', '', repeat('.', 1000), '', -1.3 + n / 1e4, 36.8, now()
    from generate_series(1, 500) n`.execute(server.db);
  await sql`vacuum analyze`.execute(server.db);
});

/** The ways in which the one query that `find` makes would read `table`. */
async function scansOf(table, find) {
  const made = [];
  await find({ ...server.services.store, db: watchingQueries(server.db, made) });
  // With more after its mark, it is not taken for a statement to prepare.
  const { rows } = await server.db.executeQuery({ ...made[0], sql: `explain ${made[0].sql};` });
  const plan = rows.flatMap(Object.values).join('\n');
  const scans = plan.matchAll(new RegExp(`-> +([\\w ]+? Scan).* on ${table} `, 'g'));
  return [...new Set([...scans].map(([, kind]) => kind))];
}

test('leaving out hidden deals costs the feed no read of their table', async () => {
  for (const sort of ['recommended', 'lowest']) {
    const query = { page: 1, category: 'All', sort };
    const scans = await scansOf('deals', (store) => findNearbyPage(store, circle, query));
    expect(scans).toEqual(['Index Only Scan']);
  }
});

test('leaving out disabled and blocked users costs the community no read of theirs', async () => {
  const scans = await scansOf('users', (store) =>
    findNearbyPeople(store, circle, 'viewer', { page: 1 }),
  );
  expect(scans).toEqual(['Index Only Scan']);
});
