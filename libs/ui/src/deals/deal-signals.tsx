/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiAccountMultiple, mdiClockOutline, mdiFire, mdiStar } from '@mdi/js';
import { colours, fonts, Icon, isGone, looks } from '@synchronia/design';
import { type Deal, formatNumber, pressingFact } from '@synchronia/domain';
import { useMessages, useNow } from '@synchronia/domain/client';
import type { CSSProperties } from 'react';

// What answers "should I?" at a glance, wherever a deal is drawn.

const stars = css(fonts.body2, {
  display: 'inline-flex',
  alignItems: 'center',
  flex: 'none',
  gap: 3,
  color: colours.mutedText,
  '& svg, & b': { color: colours.text, fontWeight: 600 },
});

/** Such as `★ 4.6 (12)`. Nothing for a business with no reviews. */
export function Rating({ of }: { of: Pick<Deal, 'rating' | 'reviewCount'> }) {
  const { rated } = useMessages().deals;
  if (!of.rating || !of.reviewCount) return null;
  const rating = (Math.round(of.rating * 10) / 10).toFixed(1);
  return (
    <span role="img" aria-label={rated(rating, of.reviewCount)} css={stars}>
      <Icon path={mdiStar} size={16} />
      <b>{rating}</b>({formatNumber(of.reviewCount)})
    </span>
  );
}

const TICK_MS = 30_000;
const ICONS = {
  ended: '',
  soldOut: '',
  seatsLeft: mdiAccountMultiple,
  fewLeft: mdiFire,
  endsTonight: mdiClockOutline,
};

const pill = css(looks.tag, {
  whiteSpace: 'normal',
  borderRadius: 12,
  backgroundColor: colours.coralTint,
  '& svg': { color: colours.secondary },
  '&[data-kind=seatsLeft]': {
    backgroundColor: colours.greenTint,
    '& svg': { color: colours.primary },
  },
  '&[data-kind=ended], &[data-kind=soldOut]': {
    color: colours.paper,
    backgroundColor: colours.text,
  },
});

/** The one pressing fact as a pill, or nothing. It follows the server's clock. */
export function PressingTag({ deal, style }: { deal: Deal; style?: CSSProperties }) {
  const fact = pressingFact(deal, useNow(TICK_MS), useMessages());
  if (!fact) return null;
  const icon = ICONS[fact.kind];
  return (
    <span data-testid="pressing-fact" data-kind={fact.kind} css={pill} style={style}>
      {icon && <Icon path={icon} size={16} />}
      {fact.text}
    </span>
  );
}

/** The lower edge of a card's picture. A fact that comes or goes there moves nothing. */
export const pictureFoot = css({
  position: 'absolute',
  inset: 'auto 10px 10px',
  zIndex: 1,
  display: 'flex',
  pointerEvents: 'none',
  '& > span[data-kind]': {
    padding: '5px 10px 5px 8px',
    backgroundColor: colours.paper,
    boxShadow: '0 1px 6px rgb(0 0 0 / 0.2)',
  },
  // A fact leaves no room for the number of pictures.
  '& > span + span': { display: 'none' },
});

/** For `pictureFoot`. That a deal has sold out or ended is said in its saving's place. */
export const PictureFact = ({ deal }: { deal: Deal }) =>
  !isGone(deal) && <PressingTag deal={deal} />;
