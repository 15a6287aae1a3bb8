import { listExploreResults } from '@synchronia/domain';
import fc from 'fast-check';
import { sql } from 'kysely';
import { useTestServer } from '../../../testing/test-server';
import { dealSource } from './deal-order';
import { findBest } from './rank-matches';
import { readKeyword } from './reading/read-keyword';
import { wordListFor } from './reading/word-list';

const server = useTestServer();

beforeAll(async () => {
  // Ever further from central Nairobi, out to some 300 km.
  await sql`
    insert into businesses (name, name_key, latitude, longitude)
    select (array['Duka ', 'Spa ', 'Zuri Cafe '])[1 + n % 3] || n, n,
      -1.2864 + 0.002 * 1.062 ^ n * sin(n), 36.8172 + 0.002 * 1.062 ^ n * cos(n)
    from generate_series(1, 120) n;
    insert into deals (business_id, latitude, longitude, headline, headline_key, description, category,
      price, participants, price_per_participant, score)
    select id, latitude, longitude,
      (array['Massage', 'Massages', 'Masaji', 'Reflexology', 'Lunch', 'Karen lunch', 'Tea'])[1 + hash % 7], n,
      (array['', 'Then a massage', 'And lunch'])[1 + hash / 7 % 3], (array['Wellness', 'Fine Dining'])[1 + hash / 21 % 2],
      900, 1 + hash / 42 % 2 * 3, 900 - hash / 42 % 2 * (hash % 500), hash % 11 - 1
    from businesses, generate_series(1, 5) n, abs(hashtext(name || n)::bigint) hash`.execute(
    server.db,
  );
});

test('the shortcuts through many matches give just what sorting them all gives', async () => {
  const { store, settings } = server.services;
  const searcher = { store, list: wordListFor(settings), viewerId: '' };
  const keywords = [
    'massage',
    'massage karen',
    'lunch for 4',
    'food',
    'cheap lunch',
    'zuri massage',
    'massage lunch',
    'package cbd',
    'karen',
    '',
  ];
  const offset = fc.constantFrom(0, 0.01, 0.04, 0.15, 0.6, 2);
  const asked = fc.record({
    keyword: fc.constantFrom(...keywords),
    near: fc.record({
      latitude: offset.map((it) => -1.2864 + it),
      longitude: offset.map((it) => 36.8172 - it),
    }),
    filters: fc.constantFrom(
      {},
      {},
      {},
      { nearestFirst: true },
      { sort: 'lowest' },
      { category: 'Wellness' },
    ),
    isAnyWord: fc.boolean(),
    skipped: fc.constantFrom(0, 0, 7, 60, 150),
  });
  const property = fc.asyncProperty(
    asked,
    async ({ keyword, near, filters, isAnyWord, skipped }) => {
      const query = (await listExploreResults.schemas()).query.validateSync(filters);
      const reading = await readKeyword(searcher, keyword, { near });
      const source = dealSource(store, { reading, query, near, isAnyWord });
      const { best: all } = await findBest(store, source, { limit: 1000, cap: 1001 });
      const after = all[skipped - 1];
      const left = all.slice(after ? skipped : 0);
      expect(await findBest(store, source, { limit: 10, cap: 15, after })).toEqual({
        best: left.slice(0, 10),
        count: Math.min(left.length, 15),
      });
    },
  );
  await fc.assert(property, { seed: 2031, numRuns: 120 });
});
