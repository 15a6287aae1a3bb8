import { dealCover } from '../../catalogue/deal.wire';
import type { DealRow } from '../deals/deals.repository';
import { markup } from './markup';

export function dealPicture(deal: DealRow, sizes: string) {
  const { url, srcset } = dealCover('', deal);
  return markup`<img src="${url}" alt=""${srcset && markup` srcset="${srcset}" sizes="${sizes}"`}>`;
}
