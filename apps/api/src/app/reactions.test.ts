import { sql } from 'kysely';
import { dealsChanged, setDealHidden } from '../modules/catalogue';
import { OPERATOR } from '../platform/actor';
import { addGroupDeal } from '../testing/group-steps';
import { useTestServer } from '../testing/test-server';

const server = useTestServer();

test('a reaction that fails undoes what raised its event', async () => {
  const deal = await addGroupDeal(server.db);
  const broken = dealsChanged.on(() => Promise.reject(new Error('A deliberate fault')));
  const store = { ...server.services.store, reactions: [broken] };
  await expect(setDealHidden(store, OPERATOR, deal.id, true)).rejects.toThrow('deliberate');
  const stored = server.db.selectFrom('deals').select('hiddenAt').where('id', '=', deal.id);
  expect(await stored.execute()).toEqual([{ hiddenAt: null }]);
});

test('no trigger makes or drops a notification', async () => {
  const { rows } = await sql`
    select proname as name from pg_trigger join pg_proc on pg_proc.oid = tgfoid
    where not tgisinternal and (prosrc ilike '%into notifications%' or prosrc ilike '%switched_off%')`.execute(
    server.db,
  );
  expect(rows).toEqual([]);
});
