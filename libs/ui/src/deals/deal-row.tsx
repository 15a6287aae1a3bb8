import Box from '@mui/material/Box';
import { type Deal, formatPrice } from '@synchronia/domain';
import { ListRow, type RowLink } from '../elements/list-row';
import { Thumbnail } from '../elements/thumbnail';
import { clampLines, row } from '../theme/mixins';
import { GoneTag, isGone } from './gone-tag';

export function DealRow({
  deal,
  link,
  isSelected,
}: {
  deal: Deal;
  link: RowLink;
  isSelected?: boolean;
}) {
  const picture = <Thumbnail image={deal.images[0]} isFaded={isGone(deal)} />;
  return (
    <ListRow link={link} isSelected={isSelected} picture={picture} title={deal.adTitle}>
      <Box sx={clampLines(1)}>{deal.title}</Box>
      <Box
        sx={{
          ...row,
          flexWrap: 'wrap',
          columnGap: 1,
          mt: 0.25,
          typography: 'h3',
          color: 'text.primary',
        }}
      >
        {formatPrice(deal.pricePerParticipants)}
        <GoneTag deal={deal} />
      </Box>
    </ListRow>
  );
}
