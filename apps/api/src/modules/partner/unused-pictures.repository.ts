import { sql } from 'kysely';
import type { Database } from '../../platform/database/store';

/** Partners' uploads from before `cutoff` that their business does not show. */
export function unusedPicturesRepository(db: Database, cutoff: Date) {
  const isUnused = sql<boolean>`uploaded_at < ${cutoff}
    and not exists (select from businesses where id = upload.business_id and logo = upload.key)
    and not exists (select from deals where business_id = upload.business_id and images ? upload.key)`;
  const keysOf = ({ rows }: { rows: { key: string }[] }) => rows.map(({ key }) => key);

  return {
    findKeys: async (limit: number) =>
      keysOf(
        await sql<{ key: string }>`
          select distinct key from partner_pictures upload where ${isUnused}
          limit ${limit}`.execute(db),
      ),

    /** A key comes from the content, so an import may have given the same one to any business. */
    findShown: async (keys: string[]) =>
      keysOf(
        await sql<{ key: string }>`
          select logo as key from businesses where logo = any(${keys})
          union select key from outside_pictures where key = any(${keys})
          union select jsonb_array_elements_text(images) from deals
          where images ?| ${keys}::text[]`.execute(db),
      ),

    /** Resolves to whether some business still has the key among its uploads. */
    async forget(key: string) {
      await sql`delete from partner_pictures upload where key = ${key} and ${isUnused}`.execute(db);
      const { rows } = await sql`select 1 from partner_pictures where key = ${key}`.execute(db);
      return { isStillHeld: rows.length > 0 };
    },
  };
}
