import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';

/** Files that may be in the store with no row to name them. Triggers add those that a row let go. */
export function looseFilesRepository({ db, clock }: Store) {
  const keysOf = ({ rows }: { rows: { key: string }[] }) => rows.map(({ key }) => key);

  return {
    async hasAny(before: Date) {
      const query = db.selectFrom('looseFiles').select('since').where('since', '<', before);
      return (await query.limit(1).execute()).length > 0;
    },

    /** Those of `keys` that were last let go, or stored, before that time. */
    findLoose: async (keys: string[], before: Date) =>
      keysOf(
        await sql<{ key: string }>`
          select key from unnest(${keys}::text[]) key
          where (select max(since) from loose_files where key_hash = md5(key)) < ${before}`.execute(
          db,
        ),
      ),

    /** A copy that an edit replaced counts too: the next import must know its address again. */
    findNamed: async (keys: string[]) =>
      keysOf(
        await sql<{ key: string }>`
          select key from unnest(${keys}::text[]) key intersect (
            select jsonb_array_elements_text(images) from deals where images ?| ${keys}::text[]
            union all select logo from businesses
            union all select photo from users
            union all select key from unsaved_photos
            union all select key from partner_pictures
            union all select key from outside_pictures where key in (
              select before_edits ->> 'logo' from businesses where before_edits ? 'logo'
              union all select jsonb_array_elements_text(before_edits -> 'images') from deals
              where jsonb_typeof(before_edits -> 'images') = 'array'))`.execute(db),
      ),

    forgetCopy: (key: string) => db.deleteFrom('outsidePictures').where('key', '=', key).execute(),

    forget: (before: Date) => db.deleteFrom('looseFiles').where('since', '<', before).execute(),
  };
}
