import { type PictureKind, pictureVersions } from '../../../platform/files/store-picture';
import type { Services } from '../../../platform/services';
import { deleteDemoUsers, photoFolder } from '../../accounts';
import { isStoredPicture } from '../../sheets/storing/exported-pictures';
import { inImportTurn } from '../../sheets/storing/import-turn';
import { demoRemovalRepository } from './demo-removal.repository';
import { demoRepository } from './demo.repository';

/** Deletes every demo row and what hangs on it. Resolves to how many there were. */
export function removeDemo(
  { settings, store, files }: Pick<Services, 'settings' | 'store' | 'files'>,
  signal?: AbortSignal,
) {
  // In turn, because an import counts on a picture that it found stored staying there.
  return inImportTurn({ settings, store }, signal, async (session) => {
    const { pictures, uids, stock } = await session.transaction().execute(async (db) => {
      // Without the mark, the next start would load the demo into the emptied database.
      await demoRepository({ ...store, db }).markLoaded();
      const removal = demoRemovalRepository(db);
      return {
        pictures: await removal.findOwnPictures(),
        uids: await deleteDemoUsers({ ...store, db }),
        stock: await removal.deleteStock(),
      };
    });

    for (const uid of uids) await files.remove(photoFolder(uid));
    for (const picture of pictures.filter(isStoredPicture)) {
      const kind: PictureKind = picture.startsWith('logos/') ? 'logos' : 'deals';
      for (const { key } of pictureVersions(picture, kind).reverse()) await files.remove(key);
    }
    return { ...stock, users: uids.length };
  });
}
