/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiAccountMultipleOutline, mdiAccountOutline } from '@mdi/js';
import {
  type CoreMessages,
  type Deal,
  dealSaving,
  formatDay,
  formatPrice,
  type Messages,
} from '@synchronia/domain';
import { useCoreMessages } from '../design-root';
import { Icon } from '../elements/marks';
import { looks } from '../theme/looks';
import { visuallyHidden } from '../theme/mixins';
import { colours, fonts } from '../theme/tokens';

/** The landing page's words leave `deals` out, so an app that draws a deal must provide them. */
export function useDealMessages() {
  const { general, deals }: CoreMessages & Partial<Pick<Messages, 'deals'>> = useCoreMessages();
  if (!deals) throw new Error('No words for deals.');
  return { general, deals };
}

const prices = css(fonts.body2, {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: 8,
  color: colours.mutedText,
  '& > b': { ...fonts.h2, fontSize: '1.5rem', color: colours.text },
  '& s span': visuallyHidden,
});

/** What each pays, beside the price without the deal. */
export function DealPrice({ deal }: { deal: Deal }) {
  const { deals: text, general } = useDealMessages();
  const saving = dealSaving(deal);
  return (
    <div css={prices}>
      <b data-testid="deal-price">{formatPrice(deal.pricePerParticipants, general.language)}</b>
      {deal.isgroupBuy === 1 && deal.pricePerParticipants > 0 && <span>{text.each}</span>}
      {saving && (
        <s>
          <span>{text.was} </span>
          {formatPrice(saving.fromPrice)}
        </s>
      )}
    </div>
  );
}

const groupTag = css(looks.tag, { color: colours.primary, backgroundColor: colours.greenTint });

/** Solo, or Group with its size. */
export function DealKind({ deal }: { deal: Deal }) {
  const text = useDealMessages().deals;
  const isGroup = deal.isgroupBuy === 1;
  return (
    <span css={isGroup ? groupTag : looks.tag}>
      <Icon path={isGroup ? mdiAccountMultipleOutline : mdiAccountOutline} size={16} />
      {isGroup ? text.group(deal.noOfParticipants) : text.solo}
    </span>
  );
}

const factList = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 6,
  '& > span': [looks.tag, { whiteSpace: 'normal' }],
});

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
    <div css={factList}>{facts.map((fact, index) => fact && <span key={index}>{fact}</span>)}</div>
  );
}

/** Whether it has ended or sold out. */
export const isGone = (deal: Deal) => deal.hasEnded || deal.soldOut;

const savingTag = css(looks.tag, {
  position: 'absolute',
  top: 12,
  left: 12,
  zIndex: 2,
  pointerEvents: 'none',
  color: colours.onSecondary,
  backgroundColor: colours.secondary,
});
const goneTag = css(savingTag, { color: colours.paper, backgroundColor: colours.text });

/** Lies on a deal's picture: its saving, or that it has ended or sold out. */
export function SavingBadge({ deal }: { deal: Deal }) {
  const text = useDealMessages().deals;
  if (isGone(deal)) return <span css={goneTag}>{deal.hasEnded ? text.ended : text.soldOut}</span>;
  const percent = dealSaving(deal)?.percent;
  if (!percent) return null;
  return <span css={savingTag}>{text.saving(percent)}</span>;
}
