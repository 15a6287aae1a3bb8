import type { Services } from '../../../platform/services';
import { loginsRepository } from '../auth/logins.repository';
import { givingWay } from './giving-way';
import { personalDataRepository } from './personal-data.repository';
import { photoFolder } from './profile-photos';

/** Erases what this server holds of an account. Harmless to repeat. */
export async function eraseAccount(
  { store, files, log }: Pick<Services, 'store' | 'files' | 'log'>,
  { uid }: { uid: string },
  alsoErase?: (store: Services['store']) => Promise<void>,
) {
  // First, so that while the file store is away the account stays whole, and can ask again.
  await files.remove(photoFolder(uid));
  // Together, so that no call finds a session without its profile, and makes the profile anew.
  await givingWay(store, async (inner) => {
    await alsoErase?.(inner);
    await personalDataRepository(inner).eraseProfile(uid);
    await loginsRepository(inner).remove(uid);
  });
  await files
    .remove(photoFolder(uid))
    .catch((error: unknown) =>
      log.error({ err: error }, 'A photo sent during a deletion may remain'),
    );
}
