import { isOutside } from '../../files/picture-urls';
import { categoryCover, dealCover } from '../deals/deal.wire';
import type { DealRow } from '../deals/deals.repository';
import { excerpt } from './excerpt';
import { markup } from './markup';

const MAX_ADDRESS_BYTES = 400;

/** The key for a deal's preview. The server never fetches an outside address. */
export const previewKey = (deal: DealRow) =>
  deal.images.find((picture) => !isOutside(picture)) ?? categoryCover(deal);

/** Passes over an outside address that is long enough to swell the page. */
export function dealPicture(deal: DealRow, sizes: string) {
  const images = deal.images.filter((picture) => excerpt(picture, MAX_ADDRESS_BYTES) === picture);
  const { url, srcset } = dealCover('', { ...deal, images });
  return markup`<img src="${url}" alt=""${srcset && markup` srcset="${srcset}" sizes="${sizes}"`}>`;
}
