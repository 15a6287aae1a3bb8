import { type Deal, dealSaving, messages } from '@synchronia/domain';
import { DealTag } from './deal-tag';

const corner = { position: 'absolute', top: 12, left: 12, zIndex: 2, pointerEvents: 'none' };

/** Lies on a deal's picture: its saving, or that it has ended. */
export function SavingBadge({ deal }: { deal: Deal }) {
  if (deal.hasEnded) {
    return (
      <DealTag sx={{ ...corner, color: 'background.paper', bgcolor: 'text.primary' }}>
        {messages.deals.ended}
      </DealTag>
    );
  }
  const percent = dealSaving(deal)?.percent;
  if (!percent) return null;
  return (
    <DealTag sx={{ ...corner, color: 'secondary.contrastText', bgcolor: 'secondary.main' }}>
      {messages.deals.saving(percent)}
    </DealTag>
  );
}
