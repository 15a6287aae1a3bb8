import { type Deal, smallestSource } from '@synchronia/domain';
import { isDataSaverOn } from '../data-saver/data-saver';

// Says less than the truth on a phone, whose dense screen would otherwise take the large file.
export const CARD_SIZES = '(min-width: 600px) 320px, 160px';

/** Starts the download of the very file that the deal's card will show. */
export function preloadCover({ images: [cover] }: Deal) {
  if (!cover) return;
  const source = isDataSaverOn()
    ? { src: smallestSource(cover) }
    : { sizes: CARD_SIZES, srcset: cover.srcset ?? '', src: cover.url };
  Object.assign(new Image(), source);
}
