import sharp from 'sharp';
import type { FileStore } from '../../../platform/files/file-store';
import { readPicture } from '../../../platform/files/picture-urls';

export const PREVIEW_SIZE = { width: 800, height: 420 };
const KEPT_PREVIEWS = 200;

export const previewUrl = (pageUrl: string) => `${pageUrl}/preview.jpg`;

/** Makes the JPEG that a chat app shows of a stored picture, and keeps the latest ones. */
export function createPreviews(files: FileStore) {
  const kept = new Map<string, Buffer>();

  return async (key: string) => {
    const known = kept.get(key);
    if (known) return known;
    const picture = await readPicture(files, key);
    if (!picture) return undefined;
    const preview = await sharp(picture)
      .resize(PREVIEW_SIZE)
      .flatten({ background: 'white' })
      .jpeg({ quality: 72 })
      .toBuffer();
    kept.set(key, preview);
    const [oldest = ''] = kept.keys();
    if (kept.size > KEPT_PREVIEWS) kept.delete(oldest);
    return preview;
  };
}
