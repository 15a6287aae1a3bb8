import { mkdtemp, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { diskFileStore } from '../../platform/files/disk-file-store';
import { noteAsLoose } from '../../platform/files/file-store';
import { UnusablePicture } from '../../platform/files/open-photo';
import type { Services } from '../../platform/services';
import {
  isStoredPicture,
  pictureKey,
  type PictureKind,
  pictureVersions,
  readPictureFile,
  storePicture,
} from '../catalogue';

/** The folder beside an exported sheet that holds copies of its stored pictures. */
const EXPORT_FOLDER = 'pictures/';

/** What an exported sheet calls a picture: for a stored one, the path of its copy. */
export const exportedPictureName = (picture: string) =>
  isStoredPicture(picture) ? EXPORT_FOLDER + picture : picture;

/** The pictures beside a sheet. They are resized into a scratch folder, and wait there. */
export function folderPictures(
  { files, store }: Pick<Services, 'files' | 'store'>,
  folder: string,
) {
  const keysByName = new Map<string, Promise<string>>();
  const waitingKeys = new Set<string>();
  let scratch: string | undefined;

  async function stage(name: string, kind: PictureKind) {
    // An export's copy is the stored picture itself, unless somebody has put another in its place.
    const exportedKey = name.slice(EXPORT_FOLDER.length);
    const isExported = name.startsWith(`${EXPORT_FOLDER}${kind}/`) && isStoredPicture(exportedKey);
    const exported = isExported ? await files.get(exportedKey) : undefined;
    const original = await readPictureFile(() => pathInside(folder, name)).catch(
      (error: unknown) => {
        if (exported) return exported;
        throw error;
      },
    );
    if (exported?.equals(original)) return exportedKey;
    const key = pictureKey(original, kind);
    if (waitingKeys.has(key) || (await files.get(key))) return key;
    scratch ??= await mkdtemp(join(tmpdir(), 'synchronia-import-'));
    await storePicture(diskFileStore(scratch), original, kind);
    for (const version of pictureVersions(key, kind)) waitingKeys.add(version.key);
    return key;
  }

  return {
    findKey(name: string, kind: PictureKind): Promise<string> {
      const key = keysByName.get(`${kind} ${name}`) ?? stage(name, kind);
      keysByName.set(`${kind} ${name}`, key);
      return key;
    },

    async publish() {
      if (!scratch) return;
      await noteAsLoose(store, [...waitingKeys]);
      for (const key of waitingKeys) await files.put(key, await readFile(join(scratch, key)));
    },

    async discard() {
      if (scratch) await rm(scratch, { recursive: true, force: true });
    },
  };
}

async function pathInside(folder: string, name: string) {
  const root = await realpath(folder);
  function checked(path: string) {
    const way = relative(root, path);
    if (way.split(sep)[0] !== '..' && !isAbsolute(way)) return path;
    throw new UnusablePicture("is outside the sheet's folder");
  }
  // As written, and again once links are followed.
  return checked(await realpath(checked(resolve(root, name.replaceAll('\\', '/')))));
}
