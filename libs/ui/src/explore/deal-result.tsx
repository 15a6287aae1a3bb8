import Box from '@mui/material/Box';
import { type Deal, formatPrice, messages, paths } from '@synchronia/domain';
import { GoneTag } from '../deals/gone-tag';
import { ListRow } from '../elements/list-row';
import { Picture } from '../elements/picture';
import { greenTag, Tag } from '../elements/tag';
import { row } from '../theme/mixins';

const text = messages.explore;
const PICTURE_PX = 96;
const oneLine = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

export function DealResult({ deal }: { deal: Deal }) {
  const [image] = deal.images;
  const isGroup = deal.isgroupBuy === 1;
  const picture = (
    // The row has no room for the words of a picture that did not load.
    <Box
      aria-hidden
      sx={{
        width: PICTURE_PX,
        borderRadius: 0.75,
        overflow: 'hidden',
        '& span': { fontSize: 0, gap: 0 },
      }}
    >
      {image && <Picture image={image} alt="" sizes={`${PICTURE_PX}px`} />}
    </Box>
  );
  return (
    <ListRow link={{ to: paths.deal(deal._id) }} picture={picture} title={deal.adTitle}>
      <Box sx={oneLine}>{[deal.title, deal.dealLocation].filter(Boolean).join(' · ')}</Box>
      <Box
        sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: '4px 8px', mt: 0.5 }}
      >
        <span>
          <Box component="span" sx={{ typography: 'h3', fontSize: '1rem', color: 'text.primary' }}>
            {formatPrice(deal.pricePerParticipants)}
          </Box>
          {isGroup && ` ${messages.deals.each}`}
        </span>
        <GoneTag deal={deal} />
        <Tag sx={isGroup ? greenTag : undefined}>{isGroup ? text.groupPromo : text.soloPromo}</Tag>
      </Box>
    </ListRow>
  );
}
