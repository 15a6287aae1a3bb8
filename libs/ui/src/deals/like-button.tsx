import { mdiHeart, mdiHeartOutline } from '@mdi/js';
import IconButton from '@mui/material/IconButton';
import { type Deal, messages } from '@synchronia/domain';
import { useLike } from '@synchronia/domain/client';
import { Icon } from '../elements/icon';

const look = {
  position: 'absolute',
  top: 8,
  right: 8,
  zIndex: 2,
  '&, &:hover': { bgcolor: 'background.paper' },
  '& svg': { transition: 'transform 150ms' },
  '&:active svg': { transform: 'scale(0.8)' },
  '&:hover, &[aria-pressed=true]': { color: 'secondary.main' },
};

/** Lies on a deal's picture. */
export function LikeButton({ deal }: { deal: Deal }) {
  const { isLiked, toggle } = useLike(deal);
  return (
    <IconButton
      aria-label={messages.deals.like(deal.adTitle)}
      aria-pressed={isLiked}
      onClick={toggle}
      sx={look}
    >
      <Icon path={isLiked ? mdiHeart : mdiHeartOutline} size={22} />
    </IconButton>
  );
}
