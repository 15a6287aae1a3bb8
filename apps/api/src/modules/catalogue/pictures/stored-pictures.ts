import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { type FileStore, noteAsLoose } from '../../../platform/files/file-store';
import { assertPictureFits, openPhoto, UnusablePicture } from '../../../platform/files/open-photo';
import type { Services } from '../../../platform/services';
import { Fault, faultOf } from '../values/typed-values';

/** The folder that a picture is kept in, which also decides its sizes. */
export type PictureKind = 'deals' | 'logos' | 'covers';

/** These are stored twice: under their key, and narrower under `smallPictureKey`. */
export const PICTURE_WIDTHS = {
  deals: { small: 480, full: 960 },
  covers: { small: 640, full: 1440 },
};

export const smallPictureKey = (key: string) => key.replace(/\.webp$/, '.small.webp');

const LOGO_WIDTH = 192;
const MAX_HEIGHT_TO_WIDTH = 4;

/** From the original's content, so that a picture met again is known without resizing it. */
export const pictureKey = (original: Buffer, kind: PictureKind) =>
  `${kind}/${createHash('sha256').update(original).digest('hex').slice(0, 32)}.webp`;

/** The picture's own key comes last: once that file exists, all of them do. */
export const pictureVersions = (key: string, kind: PictureKind) =>
  kind === 'logos'
    ? [{ key, width: LOGO_WIDTH }]
    : [
        { key: smallPictureKey(key), width: PICTURE_WIDTHS[kind].small },
        { key, width: PICTURE_WIDTHS[kind].full },
      ];

/** Stores a photo upright, resized and as WebP with no metadata. Resolves to its key. */
export async function storePicture(
  files: FileStore,
  original: Buffer,
  kind: PictureKind,
  beforeStoring?: (keys: string[]) => Promise<unknown>,
) {
  const photo = await openPhoto(original);
  const key = pictureKey(original, kind);
  const drawn = new Map<string, Buffer>();
  await photo.withPixels(async (fitInside) => {
    for (const version of pictureVersions(key, kind)) {
      drawn.set(version.key, await fitInside(version.width, version.width * MAX_HEIGHT_TO_WIDTH));
    }
  });
  await beforeStoring?.([key]);
  for (const [versionKey, content] of drawn) await files.put(versionKey, content);
  return key;
}

/** Stores it so that it is removed again if no row comes to name it. */
export const storeLoosely = (
  { store, files }: Pick<Services, 'store' | 'files'>,
  original: Buffer,
  kind: PictureKind,
) => storePicture(files, original, kind, (keys) => noteAsLoose(store, keys));

/** False for an https address, and for a picture that ships with the server. */
export const isStoredPicture = (picture: string) =>
  /^(deals|logos|covers)\/[\da-f]{32}\.webp$/.test(picture);

export async function removePicture(files: FileStore, key: string) {
  const versions = pictureVersions(key, key.startsWith('logos/') ? 'logos' : 'deals');
  for (const version of versions.reverse()) await files.remove(version.key);
}

/** `locate` may refuse a path by throwing `UnusablePicture`, as this does for any other fault. */
export async function readPictureFile(locate: () => Promise<string>): Promise<Buffer> {
  try {
    const path = await locate();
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

const NAMES = {
  deals: { noun: 'image', title: 'images' },
  logos: { noun: 'logo', title: 'logo' },
  covers: { noun: 'cover', title: 'cover' },
};

/**
 * An https address as it is, but for a cover, of which no copy would be made. `findKey` turns any
 * other name into a key, or else gives a fault or throws `UnusablePicture`.
 */
export async function resolvePicture(
  kind: PictureKind,
  name: string,
  findKey: (name: string) => Promise<string | Fault>,
) {
  async function resolve() {
    if (!name.includes('://')) return findKey(name);
    if (kind === 'covers') return new Fault((say) => say.notUploaded);
    const isHttps = /^https:\/\/\S+$/i.test(name) && URL.canParse(name);
    return isHttps ? `https${name.slice(5)}` : new Fault((say) => say.notHttps);
  }
  const found = await resolve().catch((error: unknown) => {
    if (error instanceof UnusablePicture) return new Fault(error.message);
    throw error;
  });
  const { noun, title } = NAMES[kind];
  return found instanceof Fault
    ? new Fault(faultOf(noun, found.wording, name).wording, title)
    : found;
}
