import { mdiFlagOutline, mdiTicketConfirmationOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { greenTag, Icon, IconAction, Reply, row, Tag } from '@synchronia/design';
import { formatDay, newsMessagesFor, type Review } from '@synchronia/domain';
import { useMessages, useSession } from '@synchronia/domain/client';
import { UserAvatar } from '../profile/user-avatar';
import { useReportDialog } from '../safety/report-button';
import { Stars } from './review-summary';

export function ReviewCard({ review }: { review: Review }) {
  const messages = useMessages();
  const { _id, writerId, username } = review;
  const { account } = useSession();
  const isOwn = account?._id === writerId;
  const [dialog, report] = useReportDialog(
    { kind: 'review', targetId: _id },
    { _id: writerId, username },
  );

  return (
    <Box
      component="article"
      data-testid="review-card"
      sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ ...row, gap: 1.25, mb: 1 }}>
        <UserAvatar photo={review.profileImage} sizePx={40} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle2" component="p">
            {username || messages.reviews.unnamed}
          </Typography>
          <Box
            sx={{
              ...row,
              flexWrap: 'wrap',
              columnGap: 1,
              typography: 'caption',
              color: 'text.secondary',
            }}
          >
            <Stars rating={review.rating} />
            {formatDay(review.createdAt, messages.general.language)}
          </Box>
        </Box>
        {isOwn && <Tag>{messages.reviews.yours}</Tag>}
        {account && writerId && !isOwn && (
          <IconAction
            label={messages.safety.reportReviewBy(username)}
            onClick={report}
            sx={{ mr: -1, color: 'text.secondary' }}
            icon={mdiFlagOutline}
            sizePx={20}
          />
        )}
      </Box>
      {review.usedVoucher && (
        <Tag sx={{ ...greenTag, mb: 1 }}>
          <Icon path={mdiTicketConfirmationOutline} size={16} />
          {messages.reviews.redeemed}
        </Tag>
      )}
      <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
        {review.review}
      </Typography>
      {review.reply && (
        <Reply title={newsMessagesFor(messages.general.language).reply}>{review.reply.text}</Reply>
      )}
      {dialog}
    </Box>
  );
}
