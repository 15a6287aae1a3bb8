import { type Deal, dealSaving, messages } from '@synchronia/domain';
import { Tag } from '../elements/tag';
import { GoneTag, isGone } from './gone-tag';

const corner = { position: 'absolute', top: 12, left: 12, zIndex: 2, pointerEvents: 'none' };

/** Lies on a deal's picture: its saving, or that it has ended or sold out. */
export function SavingBadge({ deal }: { deal: Deal }) {
  if (isGone(deal)) return <GoneTag deal={deal} sx={corner} />;
  const percent = dealSaving(deal)?.percent;
  if (!percent) return null;
  return (
    <Tag sx={{ ...corner, color: 'secondary.contrastText', bgcolor: 'secondary.main' }}>
      {messages.deals.saving(percent)}
    </Tag>
  );
}
