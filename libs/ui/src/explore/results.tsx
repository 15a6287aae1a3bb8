import Box from '@mui/material/Box';
import { greenTag, isGone, ListRow, row, Skeleton, Tag, useOfferPaths } from '@synchronia/design';
import { type Deal, formatDistance, formatPricePerPerson } from '@synchronia/domain';
import { useExploreMessages, useMessages } from '@synchronia/domain/client';
import { PressingTag, Rating } from '../deals/deal-signals';
import { Thumbnail } from '../deals/picture';
import { oneLine } from './looks';

/** For a `ul` of rows: one column on a phone, and rows of equal height side by side above that. */
export const resultGrid = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: 'repeat(auto-fill, minmax(340px, 1fr))' },
  gap: { xs: 1, sm: 1.5 },
  m: 0,
  p: 0,
  '& > li': { display: 'grid', gridTemplateColumns: '100%' },
};

export function ResultSkeletons() {
  return (
    <Box sx={resultGrid}>
      {Array.from({ length: 12 }, (_, index) => (
        <Skeleton key={index} heightPx={120} />
      ))}
    </Box>
  );
}

const spread = { ...row, justifyContent: 'space-between', gap: '4px 8px' };

/** `hasDistance` is false where the deal's distance is not from the shopper. */
export function DealResult({ deal, hasDistance = false }: { deal: Deal; hasDistance?: boolean }) {
  const text = useExploreMessages();
  const paths = useOfferPaths();
  const { language } = useMessages().general;

  const isGroup = deal.isgroupBuy === 1;
  const metres = hasDistance ? deal.distanceMetres : undefined;
  const place = [metres !== undefined && formatDistance(metres), deal.dealLocation];
  const picture = (
    <div aria-hidden>
      <Thumbnail image={deal.images[0]} isFaded={isGone(deal)} />
    </div>
  );
  return (
    <ListRow link={{ to: paths.deal(deal._id) }} picture={picture} title={deal.adTitle}>
      <Box sx={oneLine}>{deal.title}</Box>
      <Box sx={spread}>
        <Box sx={oneLine}>{place.filter(Boolean).join(' · ')}</Box>
        <Rating of={deal} />
      </Box>
      <Box sx={{ ...spread, flexWrap: 'wrap', mt: 0.5 }}>
        <Box sx={{ typography: 'h3', fontSize: '1rem', color: 'text.primary' }}>
          {formatPricePerPerson(deal.pricePerParticipants, isGroup, language)}
        </Box>
        <Tag sx={isGroup ? greenTag : undefined}>{isGroup ? text.groupPromo : text.soloPromo}</Tag>
      </Box>
      <PressingTag deal={deal} style={{ marginTop: 4 }} />
    </ListRow>
  );
}
