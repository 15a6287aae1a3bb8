// Real stock is only ever removed, which can be undone. Made-up stock is deleted.
import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../platform/actor';
import type { Database, Store } from '../../platform/database/store';
import { isStoredPicture } from './pictures/stored-pictures';

/**
 * Deletes the demo's businesses and deals, with all that hangs on them. Call it in the import's
 * turn. `pictures` are the stored ones that nothing real shows, or could by its address.
 */
export async function deleteDemoStock({ db }: Store, actor: Actor) {
  assertOperator(actor);
  const picturesWhere = (isDemo: boolean) => sql`(
    select logo as picture from businesses where is_demo = ${isDemo}
    union all select cover from businesses where is_demo = ${isDemo}
    union all select jsonb_array_elements_text(images) from deals where is_demo = ${isDemo})`;
  const own = await sql<{ picture: string }>`${picturesWhere(true)} except ${picturesWhere(false)}
    except select key from outside_pictures`.execute(db);
  const deleteFrom = async (table: 'deals' | 'businesses') =>
    (await db.deleteFrom(table).where('isDemo', '=', true).returning('id').execute()).length;
  const [deals, businesses] = [await deleteFrom('deals'), await deleteFrom('businesses')];
  await forgetUnusedWords(db);
  const pictures = own.rows.map(({ picture }) => picture).filter(isStoredPicture);
  return { businesses, deals, pictures };
}

/** The same for a test run's businesses. The daily sweep takes their pictures, which runs share. */
export async function deleteTestStock({ db }: Store, actor: Actor, businessIds: string[]) {
  assertOperator(actor);
  if (!businessIds.length) return;
  await db.deleteFrom('deals').where('businessId', 'in', businessIds).execute();
  await db.deleteFrom('businesses').where('id', 'in', businessIds).execute();
  await forgetUnusedWords(db);
}

/** Or a shopper's typo would still be corrected to them. */
const forgetUnusedWords = (db: Database) =>
  sql`
    delete from stock_words where word in (
      select word from stock_words
      except select unnest(tsvector_to_array(search)) from deals
      except select unnest(tsvector_to_array(search)) from businesses)`.execute(db);
