import { mdiAccountMultipleOutline, mdiAccountOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  type CoreMessages,
  type Deal,
  dealSaving,
  formatDay,
  formatPrice,
  type Messages,
} from '@synchronia/domain';
import { useCoreMessages } from '../design-root';
import { greenTag, Tag } from '../elements/chips';
import { Icon } from '../elements/marks';
import { visuallyHidden } from '../theme/mixins';

/** The landing page's words leave `deals` out, so an app that draws a deal must provide them. */
export function useDealMessages() {
  const { general, deals }: CoreMessages & Partial<Pick<Messages, 'deals'>> = useCoreMessages();
  if (!deals) throw new Error('No words for deals.');
  return { general, deals };
}

/** What each pays, beside the price without the deal. */
export function DealPrice({ deal }: { deal: Deal }) {
  const { deals: text, general } = useDealMessages();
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
        {formatPrice(deal.pricePerParticipants, general.language)}
      </Typography>
      {deal.isgroupBuy === 1 && deal.pricePerParticipants > 0 && <span>{text.each}</span>}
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
  const text = useDealMessages().deals;
  const isGroup = deal.isgroupBuy === 1;
  return (
    <Tag sx={isGroup ? greenTag : undefined}>
      <Icon path={isGroup ? mdiAccountMultipleOutline : mdiAccountOutline} size={16} />
      {isGroup ? text.group(deal.noOfParticipants) : text.solo}
    </Tag>
  );
}

/** The small print. */
export function DealFacts({ deal }: { deal: Deal }) {
  const messages = useDealMessages();
  const text = messages.deals;
  const facts = [
    text.categories[deal.category],
    deal.dealLocation,
    deal.isgroupBuy === 1 && text.alone(formatPrice(deal.price, messages.general.language)),
    deal.endsAt && !deal.hasEnded && text.until(formatDay(deal.endsAt, messages.general.language)),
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

/** Whether it has ended or sold out. */
export const isGone = (deal: Deal) => deal.hasEnded || deal.soldOut;

/** Says why a deal cannot be had, if it cannot. */
function GoneTag({ deal, sx }: { deal: Deal; sx?: object }) {
  const messages = useDealMessages();
  if (!isGone(deal)) return null;
  return (
    <Tag sx={{ ...sx, color: 'background.paper', bgcolor: 'text.primary' }}>
      {deal.hasEnded ? messages.deals.ended : messages.deals.soldOut}
    </Tag>
  );
}

const corner = { position: 'absolute', top: 12, left: 12, zIndex: 2, pointerEvents: 'none' };

/** Lies on a deal's picture: its saving, or that it has ended or sold out. */
export function SavingBadge({ deal }: { deal: Deal }) {
  const messages = useDealMessages();
  if (isGone(deal)) return <GoneTag deal={deal} sx={corner} />;
  const percent = dealSaving(deal)?.percent;
  if (!percent) return null;
  return (
    <Tag sx={{ ...corner, color: 'secondary.contrastText', bgcolor: 'secondary.main' }}>
      {messages.deals.saving(percent)}
    </Tag>
  );
}
