import { sql } from 'kysely';
import { useTestServer } from '../../testing/test-server';
import { dealTerms } from './0025-deal-terms';
import { migrations } from './migrations';

const server = useTestServer();

test('the journal of an import that was cut short gains the new values', async () => {
  const scripts = Object.values(migrations);
  await server.db.transaction().execute(async (db) => {
    const rows = async (query) => (await sql.raw(query).execute(db)).rows;
    await rows(`create schema released`);
    await rows(`select set_config('search_path', 'released, ' || current_schema(), true)`);
    for (const script of scripts.slice(0, scripts.indexOf(dealTerms))) await rows(script);
    await rows(`insert into staged_changes (kind, place, id, before, after) values
      ('business', 0, 'a', '{"city": "Thika"}', '{"city": "Nyeri"}'),
      ('ending', 0, 'b', null, null), ('new-deal', 0, 'c', null, '{"price": 5}')`);
    await rows(dealTerms);

    const page = { address: '', landmark: '', cover: '' };
    expect(await rows(`select before, after from staged_changes order by id`)).toEqual([
      { before: { city: 'Thika', ...page }, after: { city: 'Nyeri', ...page } },
      { before: null, after: null },
      { before: null, after: { price: 5, conditions: '', valid: [] } },
    ]);
  });
});
