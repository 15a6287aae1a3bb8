import { randomBytes } from 'node:crypto';
import { parse } from 'node:path/posix';
import type { Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { noteAsLoose } from '../../../platform/files/file-store';
import { openPhoto, refuseUpload } from '../../../platform/files/open-photo';
import type { Services } from '../../../platform/services';
import { assertNotDemo, getUser } from '../users';

const PHOTO_SIDE_PX = 512;
const KEPT_PER_USER = 5;
const KEPT_MS = 24 * 3_600_000;

/** A provider may issue any text as a uid, and `..` must not name another folder. */
export const photoFolder = (uid: string) =>
  `UserProfiles/${encodeURIComponent(uid).replaceAll('.', '%2E')}`;

const plainName = (filename: string) =>
  parse(filename)
    .name.replace(/[^\w-]+/g, '')
    .slice(0, 40) || 'photo';

type Photos = Pick<Services, 'store' | 'files'>;

/** Each upload gets a key of its own, so that no cache can show the photo before it. */
export async function addPhoto(
  { store, files }: Photos,
  actor: Shopper,
  filename: string,
  original: Buffer,
) {
  const unsaved = unsavedPhotosRepository(store);
  const user = await getUser(store, actor.id);
  assertNotDemo(user, (say) => say.app.profile.demoPhoto);
  const photo = await openPhoto(original)
    .then(({ fitInside }) => fitInside(PHOTO_SIDE_PX, PHOTO_SIDE_PX))
    .catch(refuseUpload);
  const id = randomBytes(10).toString('hex');
  const key = `${photoFolder(user.uid)}/${plainName(filename)}-${id}.webp`;
  await noteAsLoose(store, [key]);
  await files.put(key, photo);
  // This fails if the account was deleted meanwhile, and then the file must not stay.
  await unsaved.add(user.id, key).catch(async (error: unknown) => {
    // When only the answer was lost, the row is there. It goes first, or the file stays too.
    await unsaved.take(key);
    await files.remove(key);
    throw error;
  });
  for (const surplus of await unsaved.dropSurplus(user.id)) await files.remove(surplus.key);
  return { id, key };
}

export async function removeStalePhotos({ store, files }: Photos) {
  for (const { key } of await unsavedPhotosRepository(store).dropStale()) await files.remove(key);
}

/**
 * Uploads that no profile shows yet. A save takes its row out, so a clean-up that races with it can
 * never remove a photo in use. Each `drop` resolves to the rows whose files are now to be removed.
 */
export function unsavedPhotosRepository({ db, clock }: Store) {
  const keysOf = (userId: string) =>
    db.selectFrom('unsavedPhotos').select('key').where('userId', '=', userId);

  return {
    add: (userId: string, key: string) =>
      db.insertInto('unsavedPhotos').values({ key, userId, uploadedAt: clock() }).execute(),

    list: (userId: string) => keysOf(userId).execute(),

    /** False when it is not there, or no longer. */
    async take(key: string) {
      const query = db.deleteFrom('unsavedPhotos').where('key', '=', key).returning('key');
      return (await query.execute()).length > 0;
    },

    dropSurplus: (userId: string) =>
      db
        .deleteFrom('unsavedPhotos')
        .where('key', 'in', keysOf(userId).orderBy('uploadedAt', 'desc').offset(KEPT_PER_USER))
        .returning('key')
        .execute(),

    dropStale: () =>
      db
        .deleteFrom('unsavedPhotos')
        .where('uploadedAt', '<', new Date(+clock() - KEPT_MS))
        .returning('key')
        .execute(),
  };
}
