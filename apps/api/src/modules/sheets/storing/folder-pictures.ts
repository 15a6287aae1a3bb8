import { mkdtemp, readFile, realpath, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { diskFileStore } from '../../../platform/files/disk-file-store';
import { noteAsLoose } from '../../../platform/files/file-store';
import { assertPictureFits, UnusablePicture } from '../../../platform/files/open-photo';
import {
  pictureKey,
  type PictureKind,
  pictureVersions,
  storePicture,
} from '../../../platform/files/store-picture';
import type { Services } from '../../../platform/services';
import { exportedPictureKey } from './exported-pictures';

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
    const exportedKey = exportedPictureKey(name, kind);
    const exported = exportedKey === undefined ? undefined : await files.get(exportedKey);
    const original = await readInside(folder, name).catch((error: unknown) => {
      if (exported) return exported;
      throw error;
    });
    if (exportedKey && exported?.equals(original)) return exportedKey;

    const key = pictureKey(original, kind);
    if (waitingKeys.has(key) || (await files.get(key))) return key;
    scratch ??= await mkdtemp(join(tmpdir(), 'synchronia-import-'));
    await storePicture(diskFileStore(scratch), original, kind);
    for (const version of pictureVersions(key, kind)) waitingKeys.add(version.key);
    return key;
  }

  return {
    resolve(name: string, kind: PictureKind): Promise<string> {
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

async function readInside(folder: string, name: string): Promise<Buffer> {
  try {
    const root = await realpath(folder);
    const path = resolve(root, name.replaceAll('\\', '/'));
    // Checked as written, and again once links are followed.
    assertInside(root, path);
    assertInside(root, await realpath(path));
    const facts = await stat(path);
    if (!facts.isFile()) throw new UnusablePicture('is not a file');
    assertPictureFits(facts.size);
    return await readFile(path);
  } catch (error) {
    if (error instanceof UnusablePicture) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new UnusablePicture(code === 'ENOENT' ? 'was not found' : `cannot be read (${code})`);
  }
}

function assertInside(root: string, path: string) {
  const way = relative(root, path);
  if (way.split(sep)[0] === '..' || isAbsolute(way)) {
    throw new UnusablePicture("is outside the sheet's folder");
  }
}
