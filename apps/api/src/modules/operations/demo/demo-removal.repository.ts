import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';

const picturesWhere = (isDemo: boolean) => sql`(
  select logo as picture from businesses where is_demo = ${isDemo}
  union all select jsonb_array_elements_text(images) from deals where is_demo = ${isDemo})`;

/** Likes, views, reviews, notifications and sessions go with their owners, by foreign key. */
export function demoRemovalRepository(db: Database) {
  const deleteDemoRows = async (table: 'deals' | 'businesses') => {
    const result = await db.deleteFrom(table).where('isDemo', '=', true).executeTakeFirstOrThrow();
    return Number(result.numDeletedRows);
  };

  return {
    /** Those that the demo's stock shows and no real stock does, or could by its address. */
    async findOwnPictures() {
      const query = sql<{ picture: string }>`${picturesWhere(true)} except ${picturesWhere(false)}
        except select key from outside_pictures`;
      return (await query.execute(db)).rows.map(({ picture }) => picture);
    },

    /** Its words go too, or a shopper's typo would still be corrected to them. */
    async deleteStock() {
      const deals = await deleteDemoRows('deals');
      const businesses = await deleteDemoRows('businesses');
      await sql`
        delete from stock_words where word in (
          select word from stock_words
          except select unnest(tsvector_to_array(search)) from deals
          except select unnest(tsvector_to_array(search)) from businesses)`.execute(db);
      return { businesses, deals };
    },
  };
}
