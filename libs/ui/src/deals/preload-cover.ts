import type { Deal } from '@synchronia/domain';
import { isDataSaverOn } from '../data-saver/data-saver-choice';
import { smallestSource } from '../data-saver/smallest-source';
import { CARD_SIZES } from './card-sizes';

/** Starts the download of the very file that the deal's card will show. */
export function preloadCover({ images: [cover] }: Deal) {
  if (!cover) return;
  const source = isDataSaverOn()
    ? { src: smallestSource(cover) }
    : { sizes: CARD_SIZES, srcset: cover.srcset ?? '', src: cover.url };
  Object.assign(new Image(), source);
}
