import { mdiStar, mdiStarHalfFull, mdiStarOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { formatNumber, messages } from '@synchronia/domain';
import { Icon } from '../elements/icon';

export function Stars({ rating, sizePx = 16 }: { rating: number; sizePx?: number }) {
  const halves = Math.round(rating * 2);
  return (
    <Box
      role="img"
      aria-label={messages.reviews.outOfFive(formatNumber(rating))}
      sx={{ display: 'inline-flex', color: 'secondary.main' }}
    >
      {[2, 4, 6, 8, 10].map((full) => (
        <Icon
          key={full}
          size={sizePx}
          path={halves >= full ? mdiStar : halves === full - 1 ? mdiStarHalfFull : mdiStarOutline}
        />
      ))}
    </Box>
  );
}
