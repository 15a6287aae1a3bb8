import { sql } from 'kysely';
import { useTestServer } from '../../testing/test-server';
import { keptQuery } from './kept-query';
import { PREPARED } from './prepared-statements';
import { inTransaction } from './store';

const server = useTestServer();

test('a kept query is built once for each shape, and answers for each value and time', async () => {
  const build = jest.fn(
    ({ clock }, { words }, place) => sql`
      select (${words}::text[])[${sql.lit(place)}] as one_word, cardinality(${words}::text[])::bigint as word_count,
        ${clock()}::timestamptz as asked_at, '{"a_b": 1}'::jsonb as json ${PREPARED}`,
  );
  const find = keptQuery(build);
  for (const words of [['chai'], ['a "b"', 'c,\\d'], ["it's", "\\'); select 1; --", 'z']]) {
    const askedAt = new Date(1e12 + words.length);
    for (const place of [1, 2]) {
      const store = { ...server.services.store, clock: () => askedAt };
      expect(await find(store, { words }, place)).toEqual([
        { oneWord: words[place - 1] ?? null, wordCount: words.length, askedAt, json: { a_b: 1 } },
      ]);
    }
  }
  expect(build).toHaveBeenCalledTimes(2);
});

test('one that fails on a later run leaves its connection fit for the next', async () => {
  const divide = keptQuery((_, { by }) => sql`select 6 / ${by}::integer as share ${PREPARED}`);
  const { store } = server.services;
  expect(await divide(store, { by: 2 })).toEqual([{ share: 3 }]);
  await expect(divide(store, { by: 0 })).rejects.toMatchObject({ code: '22012' });
  await expect(inTransaction(store, (inner) => divide(inner, { by: 0 }))).rejects.toThrow('zero');
  expect(await divide(store, { by: 3 })).toEqual([{ share: 2 }]);
});

test('after a prepared statement, any other is still planned for its own values', async () => {
  await sql`select 1 ${PREPARED}`.execute(server.db);
  const { rows } = await sql`show plan_cache_mode`.execute(server.db);
  expect(rows).toEqual([{ planCacheMode: 'auto' }]);
});
