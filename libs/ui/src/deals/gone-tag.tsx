import { type Deal, messages } from '@synchronia/domain';
import { Tag } from '../elements/tag';

export const isGone = (deal: Deal) => deal.hasEnded || deal.soldOut;

/** Says why a deal cannot be had, if it cannot. */
export function GoneTag({ deal, sx }: { deal: Deal; sx?: object }) {
  if (!isGone(deal)) return null;
  return (
    <Tag sx={{ ...sx, color: 'background.paper', bgcolor: 'text.primary' }}>
      {deal.hasEnded ? messages.deals.ended : messages.deals.soldOut}
    </Tag>
  );
}
