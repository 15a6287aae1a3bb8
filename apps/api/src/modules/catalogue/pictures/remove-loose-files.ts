import { sql } from 'kysely';
import {
  type Database,
  inTransaction,
  isAmong,
  type Store,
} from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { inImportTurn } from '../importing/import-turn';
import { inBatches } from '../stored-rows';
import { forgetUnlistedAddresses } from './outside-pictures';
import { removePicture } from './stored-pictures';

// `loose_files` notes the files that may be in the store with no row to name them: those about to
// be stored, and by a trigger those that a row let go.

const KEPT_MS = 24 * 3_600_000;

const keysOf = ({ rows }: { rows: { key: string }[] }) => rows.map(({ key }) => key);

/** Those of `keys` that were last let go, or stored, before that time. */
const findLoose = async (db: Database, keys: string[], before: Date) =>
  keysOf(
    await sql<{ key: string }>`
      select key from unnest(${keys}::text[]) key
      where (select max(since) from loose_files where key_hash = md5(key)) < ${before}`.execute(db),
  );

/** Those of `keys` that no row names. A copy that an edit replaced is named: the next import needs it. */
const findUnnamed = async (db: Database, keys: string[]) =>
  keysOf(
    await sql<{ key: string }>`
      select key from unnest(${keys}::text[]) key except (
        select jsonb_array_elements_text(images) from deals where images ?| ${keys}::text[]
        union all select logo from businesses
        union all select cover from businesses
        union all select photo from users
        union all select key from unsaved_photos
        union all select key from partner_pictures
        union all select key from outside_pictures where key in (
          select before_edits ->> 'logo' from businesses where before_edits ? 'logo'
          union all select jsonb_array_elements_text(before_edits -> 'images') from deals
          where jsonb_typeof(before_edits -> 'images') = 'array'))`.execute(db),
  );

/**
 * Removes the files that this database stored or let go over a day ago, and that no row names.
 * Any other file stays, so an empty database beside a full store removes nothing.
 */
export async function removeLooseFiles(
  services: Pick<Services, 'settings' | 'store' | 'files'>,
  signal: AbortSignal,
) {
  const { store, files } = services;
  const cutoff = new Date(+store.clock() - KEPT_MS);
  await forgetUnlistedAddresses(store);
  const notes = store.db.selectFrom('looseFiles').select('since').where('since', '<', cutoff);
  if (!(await notes.limit(1).executeTakeFirst())) return;

  const suspects = new Set<string>();
  for await (const listed of inBatches(files.list())) {
    signal.throwIfAborted();
    const keys = listed.map((key) => key.replace(/\.small\.webp$/, '.webp'));
    for (const key of await findLoose(store.db, keys, cutoff)) suspects.add(key);
  }
  for await (const keys of inBatches(suspects)) {
    // In turn, because an import counts on a picture that it found stored staying there.
    await inImportTurn(services, signal, async (session) => {
      for (const key of await forgetUnnamed(session, keys)) {
        signal.throwIfAborted();
        // It may have been stored again by now.
        if ((await findLoose(session.db, [key], cutoff)).length) await removePicture(files, key);
      }
    });
  }
  await store.db.deleteFrom('looseFiles').where('since', '<', cutoff).execute();
}

/** Resolves to the keys that nothing names, and that no https address leads to any more. */
const forgetUnnamed = (store: Store, keys: string[]) =>
  inTransaction(store, async ({ db }) => {
    // The lock waits for whoever is listing such an address just now.
    await sql`select from outside_pictures where ${isAmong('key', keys)} for update`.execute(db);
    const unnamed = await findUnnamed(db, keys);
    await db.deleteFrom('outsidePictures').where(isAmong('key', unnamed)).execute();
    return unnamed;
  });
