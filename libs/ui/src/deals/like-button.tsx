import { mdiHeart, mdiHeartOutline } from '@mdi/js';
import { styled } from '@mui/material/styles';
import { type Deal, loginFor } from '@synchronia/domain';
import { useIsVisitor, useLike, useMessages } from '@synchronia/domain/client';
import { Link, useLocation } from 'react-router-dom';

// `aria-pressed` alone decides how it looks, since that is all that an early tap changes.
const Heart = styled('button')(({ theme: { vars } }) => ({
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
  background: vars.palette.background.paper,
  WebkitTapHighlightColor: 'transparent',
  '& svg': { fill: 'currentColor', transition: 'transform 150ms' },
  '&:active svg': { transform: 'scale(0.8)' },
  '&&:hover, &[aria-pressed=true]': { color: vars.palette.secondary.main },
  '&:not([aria-pressed=true]) path + path': { display: 'none' },
}));
const HeartLink = Heart.withComponent(Link);

const outline = <path d={mdiHeartOutline} />;
const frame = { viewBox: '0 0 24 24', width: 22, height: 22, 'aria-hidden': true };

/** Lies on a deal's picture. For a visitor it leads to an account, and the like follows. */
export const LikeButton = ({ deal }: { deal: Deal }) =>
  useIsVisitor() ? <VisitorsHeart deal={deal} /> : <ShoppersHeart deal={deal} />;

function ShoppersHeart({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const { isLiked, toggle } = useLike(deal);
  return (
    <Heart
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
    </Heart>
  );
}

function VisitorsHeart({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const { pathname, search } = useLocation();
  return (
    <HeartLink
      to={loginFor({ action: 'like', id: deal._id, from: pathname + search })}
      rel="nofollow"
      aria-label={messages.deals.like(deal.adTitle)}
    >
      <svg {...frame}>{outline}</svg>
    </HeartLink>
  );
}
