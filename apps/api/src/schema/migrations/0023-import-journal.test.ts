import { sql } from 'kysely';
import { isOnOffer } from '../../modules/catalogue';
import { useTestServer } from '../../testing/test-server';
import { importJournal } from './0023-import-journal';
import { migrations } from './migrations';

const server = useTestServer();

const OLD_ROWS = `
insert into businesses (id, name, name_key, latitude, longitude) values ('shop', 'Taa', 'taa', -1, 36);
insert into deals (id, business_id, latitude, longitude, headline, headline_key, category, price,
  participants, price_per_participant, score)
values ('deal', 'shop', -1, 36, 'Chai', 'chai', 'Treats', 5, 1, 5, 0);
update deals set stock = 3;`;

test("the last release's deals stay on offer with their edits, and the feed keeps its indexes", async () => {
  const scripts = Object.values(migrations);
  await server.db.transaction().execute(async (db) => {
    const rows = async (query) => (await sql.raw(query).execute(db)).rows;
    const covering = () =>
      rows(`select indexdef from pg_indexes where schemaname = 'released' and tablename = 'deals'
        and indexdef ~ 'INCLUDE' order by indexname`);
    await rows(`create schema released`);
    await rows(`select set_config('search_path', 'released, ' || current_schema(), true)`);
    for (const script of scripts.slice(0, scripts.indexOf(importJournal))) await rows(script);
    await rows(OLD_ROWS);
    const before = await covering();
    await rows(importJournal);

    const onOffer = db.selectFrom('deals').where(isOnOffer(server.services.store));
    expect(await onOffer.select(['stock', 'beforeEdits']).execute()).toEqual([
      { stock: 3, beforeEdits: { stock: null } },
    ]);
    expect(before).toHaveLength(14);
    expect((await covering()).map(({ indexdef }) => indexdef)).toEqual(
      before.map(({ indexdef }) => indexdef.replace(/(INCLUDE \(.*?)\)/, '$1, import_id)')),
    );
  });
});
