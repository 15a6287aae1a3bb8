import { sql } from 'kysely';

/** Every row of every table as text, by table, to show that something was not stored. */
export async function allRows(db) {
  const tables = await db.introspection.getTables();
  const contents = tables.map(async ({ schema, name }) => {
    const query = sql`select t::text as text from ${sql.id(schema, name)} t order by 1`;
    return [name, (await query.execute(db)).rows.map(({ text }) => text)];
  });
  return Object.fromEntries(await Promise.all(contents));
}
