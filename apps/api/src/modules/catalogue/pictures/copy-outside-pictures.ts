import { PictureAway } from '../../../platform/files/fetch-picture';
import { noteAsLoose } from '../../../platform/files/file-store';
import { UnusablePicture } from '../../../platform/files/open-photo';
import { storePicture } from '../../../platform/files/store-picture';
import type { Services } from '../../../platform/services';
import { inImportTurn } from '../../sheets/storing/import-turn';
import { type OutsidePicture, outsidePicturesRepository } from './outside-pictures.repository';

const AT_ONCE = 4;
// The last of them is about two days after the first.
const MAX_ATTEMPTS = 7;

/** Stores a copy of each listed https picture that is due. Any number of servers may do this. */
export async function copyOutsidePictures(
  services: Pick<Services, 'settings' | 'store' | 'files' | 'fetchPicture'>,
  signal: AbortSignal,
) {
  const { store, files } = services;
  const pictures = outsidePicturesRepository(store);

  async function copy(picture: OutsidePicture) {
    const original = await services.fetchPicture(picture.address, signal);
    const key = await storePicture(files, original, picture.kind, (keys) =>
      noteAsLoose(store, keys),
    );
    // An import that had read the address would otherwise see the copy as a change.
    await inImportTurn(services, signal, (db) =>
      outsidePicturesRepository({ ...store, db }).adopt(picture, key),
    );
  }

  async function work() {
    while (!signal.aborted) {
      const picture = await pictures.claim();
      if (!picture) return;
      if (!picture.isListed) continue;
      try {
        await copy(picture);
      } catch (error) {
        if (!(error instanceof UnusablePicture)) throw error;
        const mayPass = error instanceof PictureAway && picture.attempts < MAX_ATTEMPTS;
        await pictures.fail(picture, error.message, !mayPass);
      }
    }
  }

  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}
