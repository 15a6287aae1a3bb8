import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { formatDay, type Review } from '@synchronia/domain';
import { UserAvatar } from '../profile/user-avatar';
import { row } from '../theme/mixins';
import { Stars } from './stars';

export function ReviewCard({ review }: { review: Review }) {
  return (
    <Box
      component="article"
      data-testid="review-card"
      sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ ...row, gap: 1.25, mb: 1 }}>
        <UserAvatar photo={review.profileImage} sizePx={40} />
        <div>
          <Typography variant="subtitle2" component="p">
            {review.username}
          </Typography>
          <Box sx={{ ...row, gap: 1, typography: 'caption', color: 'text.secondary' }}>
            <Stars rating={review.rating} />
            {formatDay(review.createdAt)}
          </Box>
        </div>
      </Box>
      <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
        {review.review}
      </Typography>
    </Box>
  );
}
