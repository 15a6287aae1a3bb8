/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiHeart, mdiHeartOutline } from '@mdi/js';
import { colours, Link, when } from '@synchronia/design';
import { type Deal, loginFor } from '@synchronia/domain';
import { useIsVisitor, useLike, useMessages } from '@synchronia/domain/client';
import { useLocation } from 'react-router-dom';

// `aria-pressed` alone decides how it looks, since that is all that an early tap changes.
const heart = css({
  position: 'absolute',
  top: 8,
  right: 8,
  zIndex: 2,
  display: 'grid',
  placeItems: 'center',
  width: 44,
  height: 44,
  padding: 0,
  border: 0,
  borderRadius: '50%',
  cursor: 'pointer',
  color: 'inherit',
  background: colours.paper,
  WebkitTapHighlightColor: 'transparent',
  '& svg': { fill: 'currentColor' },
  // Nothing changes under a finger, since a frame for that would come before the one with the like.
  '&[aria-pressed=true]': { color: colours.secondary },
  [when.hover]: { '&&:hover': { color: colours.secondary } },
  '&:not([aria-pressed=true]) path + path': { display: 'none' },
});

const outline = <path d={mdiHeartOutline} />;
const frame = { viewBox: '0 0 24 24', width: 22, height: 22, 'aria-hidden': true };

/** Lies on a deal's picture. For a visitor it leads to an account, and the like follows. */
export const LikeButton = ({ deal }: { deal: Deal }) =>
  useIsVisitor() ? <VisitorsHeart deal={deal} /> : <ShoppersHeart deal={deal} />;

function ShoppersHeart({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const { isLiked, toggle } = useLike(deal);
  return (
    <button
      css={heart}
      type="button"
      aria-label={messages.deals.like(deal.adTitle)}
      aria-pressed={isLiked}
      data-like={deal._id}
      onClick={toggle}
      suppressHydrationWarning
    >
      <svg {...frame}>
        {outline}
        <path d={mdiHeart} />
      </svg>
    </button>
  );
}

function VisitorsHeart({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const { pathname, search } = useLocation();
  return (
    <Link
      css={heart}
      to={loginFor({ action: 'like', id: deal._id, from: pathname + search })}
      rel="nofollow"
      aria-label={messages.deals.like(deal.adTitle)}
    >
      <svg {...frame}>{outline}</svg>
    </Link>
  );
}
