import { pictureVersions } from '../../platform/files/store-picture';
import type { Services } from '../../platform/services';
import { inImportTurn } from '../sheets/storing/import-turn';
import { unusedPicturesRepository } from './unused-pictures.repository';

const KEPT_MS = 7 * 24 * 3_600_000;
// Partners' writes wait meanwhile, and other jobs wait for this one.
const PER_RUN = 100;
const WAIT_MS = 1000;

/** Removes week-old uploads that no deal or business shows. During an import it leaves them be. */
export async function removeUnusedPictures(
  services: Pick<Services, 'settings' | 'store' | 'files'>,
) {
  const cutoff = new Date(+services.store.clock() - KEPT_MS);
  const keys = await unusedPicturesRepository(services.store.db, cutoff).findKeys(PER_RUN);
  if (!keys.length) return;

  const patience = AbortSignal.timeout(WAIT_MS);
  // In the turn, so that nothing starts to show a picture between the check and its removal.
  await inImportTurn(services, patience, async (db) => {
    const unused = unusedPicturesRepository(db, cutoff);
    const shown = await unused.findShown(keys);
    for (const key of keys) {
      if ((await unused.forget(key)).isStillHeld || shown.includes(key)) continue;
      const versions = pictureVersions(key, key.startsWith('logos/') ? 'logos' : 'deals');
      for (const version of versions.reverse()) await services.files.remove(version.key);
    }
  }).catch((error: unknown) => {
    if (!patience.aborted || (error as Error).cause !== patience.reason) throw error;
  });
}
