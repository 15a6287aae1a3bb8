import { messages, type ProfileDetails } from '@synchronia/domain';
import { inTransaction } from '../../../platform/database/store';
import { invalidInput } from '../../../platform/errors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { accountsRepository } from './accounts.repository';
import { assertNotDemo } from './demo-guard';
import { photoFolder } from './profile-photos';
import { unsavedPhotosRepository } from './unsaved-photos.repository';

interface Edit {
  userId: string;
  /** What is absent stays as it is. */
  details: Partial<ProfileDetails>;
  /** Empty for no photo, and absent to keep it. */
  photoUrl: string | undefined;
}

export async function saveProfile(
  { store, files, settings }: Pick<Services, 'store' | 'files' | 'settings'>,
  { userId, details, photoUrl }: Edit,
) {
  const isAsked = (key: string) =>
    settings.origins.some((origin) => pictureUrl(origin, key) === photoUrl);

  const { before, after } = await inTransaction(store, async (inner) => {
    const accounts = accountsRepository(inner);
    const unsaved = unsavedPhotosRepository(inner);
    const before = await accounts.lock(userId);

    async function choosePhoto() {
      if (photoUrl === undefined || isAsked(before.photo)) return before.photo;
      assertNotDemo(before, messages.profile.demoPhoto);
      if (photoUrl === '') return '';
      const upload = (await unsaved.list(userId)).find(({ key }) => isAsked(key));
      if (upload && (await unsaved.take(upload.key))) return upload.key;
      throw invalidInput({ profileimage: (say) => say.notYourPhoto });
    }

    const photo = await choosePhoto();
    return { before, after: await accounts.update(userId, { ...details, photo }) };
  });

  const wasUpload = before.photo.startsWith(`${photoFolder(before.uid)}/`);
  if (wasUpload && before.photo !== after.photo) {
    // The profile is saved, so a file that cannot go now is left to the job for unsaved photos.
    const leaveForLater = () => unsavedPhotosRepository(store).add(userId, before.photo);
    await files.remove(before.photo).catch(leaveForLater);
  }
  return after;
}
