import { randomBytes } from 'node:crypto';
import { parse } from 'node:path/posix';
import { openPhoto, refuseUpload } from '../../../platform/files/open-photo';
import type { Services } from '../../../platform/services';
import { looseFilesRepository } from '../../catalogue/pictures/loose-files.repository';
import { unsavedPhotosRepository } from './unsaved-photos.repository';

const PHOTO_SIDE_PX = 512;

/** A provider may issue any text as a uid, and `..` must not name another folder. */
export const photoFolder = (uid: string) =>
  `UserProfiles/${encodeURIComponent(uid).replaceAll('.', '%2E')}`;

const plainName = (filename: string) =>
  parse(filename)
    .name.replace(/[^\w-]+/g, '')
    .slice(0, 40) || 'photo';

export function profilePhotos({ store, files }: Pick<Services, 'store' | 'files'>) {
  const unsaved = unsavedPhotosRepository(store);

  async function removeFiles(rows: { key: string }[]) {
    for (const { key } of rows) await files.remove(key);
  }

  return {
    /** Each upload gets a key of its own, so that no cache can show the photo before it. */
    async upload(user: { id: string; uid: string }, filename: string, original: Buffer) {
      const photo = await shrink(original).catch(refuseUpload);
      const id = randomBytes(10).toString('hex');
      const key = `${photoFolder(user.uid)}/${plainName(filename)}-${id}.webp`;
      await looseFilesRepository(store).add([key]);
      await files.put(key, photo);
      // This fails if the account was deleted meanwhile, and then the file must not stay.
      await unsaved.add(user.id, key).catch(async (error: unknown) => {
        // When only the answer was lost, the row is there. It goes first, or the file stays too.
        await unsaved.take(key);
        await files.remove(key);
        throw error;
      });
      await removeFiles(await unsaved.dropSurplus(user.id));
      return { id, key };
    },

    removeStale: async () => removeFiles(await unsaved.dropStale()),
  };
}

async function shrink(original: Buffer) {
  return (await openPhoto(original)).fitInside(PHOTO_SIDE_PX, PHOTO_SIDE_PX);
}
