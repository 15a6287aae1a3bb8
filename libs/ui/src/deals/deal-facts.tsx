import Box from '@mui/material/Box';
import { type Deal, formatDay, formatPrice, messages } from '@synchronia/domain';
import { Tag } from '../elements/tag';

const text = messages.deals;

/** The small print. */
export function DealFacts({ deal }: { deal: Deal }) {
  const facts = [
    text.categories[deal.category],
    deal.dealLocation,
    deal.isgroupBuy === 1 && text.alone(formatPrice(deal.price)),
    deal.endsAt && !deal.hasEnded && text.until(formatDay(deal.endsAt)),
  ];
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
      {facts.map(
        (fact, index) =>
          fact && (
            <Tag key={index} sx={{ whiteSpace: 'normal' }}>
              {fact}
            </Tag>
          ),
      )}
    </Box>
  );
}
