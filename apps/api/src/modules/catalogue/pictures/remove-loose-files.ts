import { pictureVersions } from '../../../platform/files/store-picture';
import type { Services } from '../../../platform/services';
import { inImportTurn } from '../../sheets/storing/import-turn';
import { inBatches } from '../../sheets/storing/in-batches';
import { looseFilesRepository } from './loose-files.repository';
import { outsidePicturesRepository } from './outside-pictures.repository';

const KEPT_MS = 24 * 3_600_000;
const PER_TURN = 50;

const versionsOf = (key: string) =>
  pictureVersions(key, key.startsWith('deals/') ? 'deals' : 'logos');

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
  const loose = looseFilesRepository(store);
  await inImportTurn(services, signal, (db) =>
    outsidePicturesRepository({ ...store, db }).forgetUnlisted(),
  );
  if (!(await loose.hasAny(cutoff))) return;

  const suspects = new Set<string>();
  for await (const listed of inBatches(files.list())) {
    signal.throwIfAborted();
    const keys = listed.map((key) => key.replace(/\.small\.webp$/, '.webp'));
    for (const key of await loose.findLoose(keys, cutoff)) suspects.add(key);
  }
  for await (const keys of inBatches(suspects)) {
    const named = new Set(await loose.findNamed(keys));
    const unnamed = keys.filter((key) => !named.has(key));
    // A few at a time, because businesses' writes wait meanwhile.
    while (unnamed.length) await removeInTurn(unnamed.splice(0, PER_TURN));
  }
  await loose.forget(cutoff);

  /** Looks again, now that nothing can start to show a picture before its removal. */
  function removeInTurn(keys: string[]) {
    signal.throwIfAborted();
    return inImportTurn(services, signal, async (db) => {
      const inTurn = looseFilesRepository({ ...store, db });
      const named = await inTurn.findNamed(keys);
      for (const key of keys) {
        if (named.includes(key) || !(await inTurn.findLoose([key], cutoff)).length) continue;
        await inTurn.forgetCopy(key);
        for (const version of versionsOf(key).reverse()) await files.remove(version.key);
      }
    });
  }
}
