import { BUNDLED_PREFIX } from '../../../platform/files/picture-urls';
import type { Cells } from '../../sheets/source-row';
import type { DemoContent } from './demo-content';

const PICTURE_COUNTS = [3, 4, 2, 3, 2, 4, 3, 2, 3, 4, 1];

export const demoPicture = (name: string) => `${BUNDLED_PREFIX}demo/${name}.webp`;

/** The demo as an operator's deal sheet. It has no dates, which would pass, and no phone numbers. */
export function demoSheet({ businesses, trades, offers }: DemoContent) {
  const sheet = businesses.flatMap(({ trade: name, ...business }, businessIndex) => {
    const trade = trades.find((candidate) => candidate.trade === name);
    if (!trade) throw new Error(`${business.business} has the unknown trade "${name}".`);
    const own = offers.filter((offer) => offer.trade === name);

    return own.map((offer, index): Cells => {
      const pictureCount =
        PICTURE_COUNTS[(businessIndex * own.length + index) % PICTURE_COUNTS.length];
      // The offer's own picture leads, and the rest show what else the business does.
      const shown = [...own.slice(index), ...own.slice(0, index)].slice(0, pictureCount);
      return {
        ...business,
        hours: trade.hours,
        logo: demoPicture(`logos/${name}`),
        category: trade.category,
        ref: offer.picture,
        deal: offer.deal,
        description: `${offer.description} ${trade.about}`,
        price: offer.price,
        regular_price: offer.regular_price,
        participants: offer.participants,
        price_per_participant: offer.price_per_participant,
        images: shown.map(({ picture }) => demoPicture(`deals/${picture}`)).join('|'),
      };
    });
  });
  return sheet.map((cells, index) => ({ row: index + 1, cells }));
}
