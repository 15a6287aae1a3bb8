import { limits } from '@synchronia/domain';
import { DomainError, wordsFor } from '../../platform/errors';
import { noteAsLoose } from '../../platform/files/file-store';
import { refuseUpload, UnusablePicture } from '../../platform/files/open-photo';
import { FILES_PATH } from '../../platform/files/picture-urls';
import { type PictureKind, storePicture } from '../../platform/files/store-picture';
import type { Services } from '../../platform/services';
import { partnerPicturesRepository } from './partner-pictures.repository';

const RETRY_SECONDS = 3600;

export function partnerPictures(
  { settings, store, files }: Pick<Services, 'settings' | 'store' | 'files'>,
  businessId: string,
) {
  const pictures = partnerPicturesRepository(store, businessId);

  return {
    async upload(original: Buffer, kind: PictureKind) {
      if ((await pictures.countOfLastDay()) >= limits.partnerPicturesPerDay) {
        throw new DomainError(
          'too-many',
          'too-many-pictures',
          (say) => say.partner.tooManyPictures,
          {
            retryAfterSeconds: RETRY_SECONDS,
          },
        );
      }
      const key = await storePicture(files, original, kind, (keys) =>
        noteAsLoose(store, keys),
      ).catch(refuseUpload);
      await pictures.add(key);
      return key;
    },

    /** One of our own addresses becomes its key, or it would pass for an outside https address. */
    nameOf(address: string) {
      const prefix = [settings.publicUrl, ...settings.origins]
        .map((origin) => origin + FILES_PATH)
        .find((candidate) => address.startsWith(candidate));
      return (prefix && address.slice(prefix.length)) || address;
    },

    async resolve(key: string, kind: PictureKind) {
      if (await pictures.has(key, kind)) return key;
      throw new UnusablePicture(wordsFor('en').partner.notYourPicture);
    },
  };
}
