/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { type Deal, formatDistance } from '@synchronia/domain';
import { type ReactNode, useState } from 'react';
import { Link } from '../elements/link';
import { looks } from '../theme/looks';
import { clampLines, panel, row } from '../theme/mixins';
import { colours, fonts, when } from '../theme/tokens';
import { BusinessLogo } from './business-logo';
import { DealFacts, DealKind, DealPrice, isGone, SavingBadge, useDealMessages } from './deal-terms';
import { useOfferPaths } from './offer-paths';

interface Props {
  deal: Deal;
  /** The picture, and whatever lies on it. */
  media: ReactNode;
  /** Under the business's name. */
  rating?: ReactNode;
  /** Whether the card leads to the deal, and the business's name to its page. */
  hasLinks: boolean;
  onExpand?(): void;
  children?: ReactNode;
}

const aboveLink = { position: 'relative', zIndex: 1 } as const;

// A list draws many cards, so one look on the root styles all the parts.
const card = css(panel, {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  overflow: 'hidden',
  color: colours.text,
  '& a': { color: 'inherit', textDecoration: 'none', outlineOffset: -2 },
  '& .media': aboveLink,
  '&[data-gone] .media img': { filter: 'grayscale(1)', opacity: 0.6 },
  '& .words': {
    display: 'flex',
    flexDirection: 'column',
    flex: 1,
    gap: 6,
    padding: '10px 16px 4px',
  },
  '& .business': { ...row, ...fonts.body2, gap: 10, minHeight: 40 },
  '& .name': {
    ...aboveLink,
    maxWidth: 'fit-content',
    fontWeight: 600,
    lineHeight: '24px',
    '& a': { display: 'block' },
    '& a:hover': { textDecoration: 'underline' },
  },
  '& .glance': {
    ...row,
    gap: 6,
    marginTop: -4,
    color: colours.mutedText,
    '& > * + *::before': { content: '"·" / ""', marginRight: 6 },
  },
  '& h2': { ...fonts.h3, margin: 0 },
  '& .description': { ...fonts.body2, margin: 0, whiteSpace: 'pre-line', color: colours.mutedText },
  '&:not([data-expanded])': { '& .name': clampLines(1), '& h2, & .description': clampLines(2) },
  '& .foot': { ...row, justifyContent: 'space-between', marginTop: 'auto' },
  '& .foot button': [
    looks.textButton,
    { ...aboveLink, paddingInline: 8, marginRight: -8, fontSize: '0.875rem' },
  ],
});

// The headline's link is stretched over the card, and whatever else takes a tap lies above it.
const opensDeal = css(card, {
  isolation: 'isolate',
  transition: 'box-shadow 150ms',
  '& h2 a': { display: 'block', minHeight: 24 },
  '& h2 a::after': { content: '""', position: 'absolute', inset: 0, borderRadius: 15 },
  '& h2 a:focus-visible': { outline: 'none' },
  '& h2 a:focus-visible::after': {
    outline: `3px solid ${colours.primary}`,
    outlineOffset: -3,
    zIndex: 3,
  },
  [when.hover]: { '&:hover': { boxShadow: '0 6px 20px rgb(0 0 0 / 0.12)' } },
});

// Outlives the cards, so that Back finds each as tall as it was left.
const expandedIds = new Set<string>();

/** A deal's card, without its picture's behaviour: the shopper's feed and a business's preview share it. */
export function DealCardLayout({ deal, media, rating, hasLinks, onExpand, children }: Props) {
  const messages = useDealMessages();
  const [isExpanded, setIsExpanded] = useState(expandedIds.has(deal._id));
  const paths = useOfferPaths();
  const linked = (to: string, label: string) => (hasLinks ? <Link to={to}>{label}</Link> : label);

  function toggle() {
    if (!isExpanded) onExpand?.();
    expandedIds[isExpanded ? 'delete' : 'add'](deal._id);
    setIsExpanded(!isExpanded);
  }

  return (
    <article
      aria-label={deal.adTitle}
      data-testid="deal-card"
      data-gone={isGone(deal) || undefined}
      data-expanded={isExpanded || undefined}
      css={hasLinks ? opensDeal : card}
    >
      <div className="media">{media}</div>
      <SavingBadge deal={deal} />
      <div className="words">
        <div className="business">
          <BusinessLogo name={deal.title} logo={deal.logo} sizePx={36} />
          <div>
            <div className="name">{linked(paths.business(deal.bsnId), deal.title)}</div>
            <div className="glance">
              {rating}
              {deal.distanceMetres !== undefined && (
                <span>{formatDistance(deal.distanceMetres)}</span>
              )}
            </div>
          </div>
        </div>
        <h2>{linked(paths.deal(deal._id), deal.adTitle)}</h2>
        <DealPrice deal={deal} />
        {deal.dealDescription && (
          <p className="description" data-testid="deal-description">
            {deal.dealDescription}
          </p>
        )}
        {isExpanded && <DealFacts deal={deal} />}
        {children}
        <div className="foot">
          <DealKind deal={deal} />
          <button type="button" aria-expanded={isExpanded} onClick={toggle}>
            {isExpanded ? messages.deals.showLess : messages.deals.showMore}
          </button>
        </div>
      </div>
    </article>
  );
}
