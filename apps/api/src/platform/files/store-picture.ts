import { createHash } from 'node:crypto';
import type { FileStore } from './file-store';
import { openPhoto } from './open-photo';
import { DEAL_PICTURE_WIDTHS, smallPictureKey } from './picture-urls';

/** The folder that a picture is kept in, which also decides its sizes. */
export type PictureKind = 'deals' | 'logos';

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
        { key: smallPictureKey(key), width: DEAL_PICTURE_WIDTHS.small },
        { key, width: DEAL_PICTURE_WIDTHS.full },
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
