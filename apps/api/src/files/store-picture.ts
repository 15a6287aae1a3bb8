import { createHash } from 'node:crypto';
import { limits } from '@synchronia/domain';
import sharp from 'sharp';
import type { FileStore } from './file-store';
import { DEAL_PICTURE_WIDTHS, smallPictureKey } from './picture-urls';

/** The folder that a picture is kept in, which also decides its sizes. */
export type PictureKind = 'deals' | 'logos';

const LOGO_WIDTH = 192;
const MAX_HEIGHT_TO_WIDTH = 4;
const PHOTO_FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif'];

/** Its message finishes a sentence that starts with the picture's name. */
export class UnusablePicture extends Error {}

export function assertPictureFits(bytes: number) {
  if (bytes <= limits.photoBytes) return;
  throw new UnusablePicture(`is larger than ${limits.photoBytes / 2 ** 20} MB`);
}

/** From the original's content, so that a picture met again is known without resizing it. */
export const pictureKey = (original: Buffer, kind: PictureKind) =>
  `${kind}/${createHash('sha256').update(original).digest('hex').slice(0, 32)}.webp`;

/** The picture's own key comes last: once that file exists, all of them do. */
export const pictureVersions = (key: string, kind: PictureKind) =>
  kind === 'logos'
    ? [{ key, width: LOGO_WIDTH }]
    : [
        { key: smallPictureKey(key), width: DEAL_PICTURE_WIDTHS.small },
        { key, width: DEAL_PICTURE_WIDTHS.full },
      ];

/** Stores a photo upright, resized and as WebP with no metadata. Resolves to its key. */
export async function storePicture(files: FileStore, original: Buffer, kind: PictureKind) {
  await assertIsPhoto(original);
  const key = pictureKey(original, kind);
  for (const version of pictureVersions(key, kind)) {
    await files.put(version.key, await resize(original, version.width));
  }
  return key;
}

async function assertIsPhoto(original: Buffer) {
  assertPictureFits(original.length);
  const facts = original.length
    ? await sharp(original, { limitInputPixels: false })
        .metadata()
        .catch(() => undefined)
    : undefined;
  // Among HEIF files, sharp decodes AVIF and not HEIC.
  if (!facts || !PHOTO_FORMATS.includes(facts.format) || facts.compression === 'hevc') {
    throw new UnusablePicture('is not a JPEG, PNG, WebP, AVIF or GIF picture');
  }
  if (facts.width * facts.height > limits.photoPixels) {
    throw new UnusablePicture(`has more than ${limits.photoPixels / 1e6} megapixels`);
  }
}

const resize = (original: Buffer, width: number) =>
  sharp(original, { autoOrient: true, failOn: 'error' })
    .resize(width, width * MAX_HEIGHT_TO_WIDTH, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 75 })
    .toBuffer()
    .catch(() => {
      throw new UnusablePicture('is damaged');
    });
