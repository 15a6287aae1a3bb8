import { mdiAccountMultipleOutline, mdiAccountOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Deal, dealSaving, formatPrice, messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';
import { visuallyHidden } from '../theme/mixins';
import { greenTag, Tag } from '../elements/tag';

const text = messages.deals;

export function DealPrice({ deal }: { deal: Deal }) {
  const saving = dealSaving(deal);
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'baseline',
        columnGap: 1,
        typography: 'body2',
        color: 'text.secondary',
      }}
    >
      <Typography
        variant="h2"
        component="span"
        data-testid="deal-price"
        sx={{ fontSize: '1.5rem', color: 'text.primary' }}
      >
        {formatPrice(deal.pricePerParticipants)}
      </Typography>
      {deal.isgroupBuy === 1 && <span>{text.each}</span>}
      {saving && (
        <s>
          <Box component="span" sx={visuallyHidden}>
            {text.was}{' '}
          </Box>
          {formatPrice(saving.fromPrice)}
        </s>
      )}
    </Box>
  );
}

/** Solo, or Group with its size. */
export function DealKind({ deal }: { deal: Deal }) {
  const isGroup = deal.isgroupBuy === 1;
  return (
    <Tag sx={isGroup ? greenTag : undefined}>
      <Icon path={isGroup ? mdiAccountMultipleOutline : mdiAccountOutline} size={16} />
      {isGroup ? text.group(deal.noOfParticipants) : text.solo}
    </Tag>
  );
}
