import Box from '@mui/material/Box';
import { type Deal, formatPrice, messages } from '@synchronia/domain';
import { ListRow, type RowLink } from '../elements/list-row';
import { Picture } from '../elements/picture';
import { Tag } from '../elements/tag';
import { clampLines, row } from '../theme/mixins';

export function DealRow({
  deal,
  link,
  isSelected,
}: {
  deal: Deal;
  link: RowLink;
  isSelected?: boolean;
}) {
  const [cover] = deal.images;
  const picture = (
    <Box
      sx={{
        flex: 'none',
        width: 96,
        overflow: 'hidden',
        borderRadius: 0.625,
        opacity: deal.hasEnded ? 0.5 : 1,
      }}
    >
      {cover && <Picture image={cover} alt="" sizes="96px" />}
    </Box>
  );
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
        {deal.hasEnded && <Tag>{messages.deals.ended}</Tag>}
      </Box>
    </ListRow>
  );
}
