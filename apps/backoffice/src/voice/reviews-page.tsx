import { mdiFlagOutline, mdiTicketConfirmationOutline } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import {
  ActionButton,
  ChoiceChip,
  DraftDialog,
  FormField,
  greenTag,
  Hint,
  Icon,
  ListStates,
  PageHeading,
  panel,
  QuietButton,
  RadioChoice,
  RadioGroup,
  Reply,
  row,
  rowList,
  RowSkeletons,
  StarRow,
  SubmitButton,
  Tag,
} from '@synchronia/design';
import {
  formatDay,
  formatNumber,
  type PartnerReview,
  REPORT_REASONS,
  reportForm,
  voiceForm,
} from '@synchronia/domain';
import { useBusinessMessages, useOwnReviews } from '@synchronia/domain/business';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';

export default function ReviewsPage() {
  const { voice: text, staff } = useBusinessMessages();
  const [search, setSearch] = useSearchParams();
  const unanswered = search.has('unanswered');
  const { reviews, stats, ...steps } = useOwnReviews(unanswered);
  // Here, so that a dialog and its text outlive a review that leaves the list.
  const [open, setOpen] = useState<{ Dialog: typeof ReplyDialog; review: PartnerReview }>();
  const summary =
    !!stats?.reviewsCount && text.summary(formatNumber(stats.defaultRating), stats.reviewsCount);

  return (
    <Box sx={{ ...rowList, gap: 2, maxWidth: 720 }}>
      <div>
        <PageHeading>{staff.places.reviews}</PageHeading>
        <Hint sx={{ minHeight: 20 }}>{summary}</Hint>
      </div>
      <Box role="group" aria-label={text.filter} sx={{ ...row, gap: 1 }}>
        {[false, true].map((choice) => (
          <ChoiceChip
            key={String(choice)}
            aria-pressed={choice === unanswered}
            onClick={() => setSearch(choice ? 'unanswered' : '', { replace: true })}
          >
            {choice ? text.unanswered : text.all}
          </ChoiceChip>
        ))}
      </Box>
      <ListStates
        list={reviews}
        skeleton={<RowSkeletons heightPx={140} />}
        empty={
          <Typography sx={{ ...panel, p: 3 }}>
            {summary ? text.allAnswered : text.noReviews}
          </Typography>
        }
      >
        {(items) =>
          items.map((review) => (
            <ReviewCard
              key={review._id}
              review={review}
              onReply={() => setOpen({ Dialog: ReplyDialog, review })}
              onReport={() => setOpen({ Dialog: ReportDialog, review })}
            />
          ))
        }
      </ListStates>
      {open && (
        <open.Dialog review={open.review} steps={steps} onClosed={() => setOpen(undefined)} />
      )}
    </Box>
  );
}

function ReviewCard({
  review,
  onReply,
  onReport,
}: {
  review: PartnerReview;
  onReply(): void;
  onReport(): void;
}) {
  const { voice: text, general } = useBusinessMessages();
  const { rating, reply } = review;
  return (
    <Box component="article" sx={{ ...panel, p: 2, pb: 1.5 }}>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, mb: 1 }}>
        <StarRow rating={rating} label={text.stars(rating)} sizePx={20} />
        <Hint>{formatDay(review.createdAt, general.language)}</Hint>
        {review.usedVoucher && (
          <Tag sx={greenTag}>
            <Icon path={mdiTicketConfirmationOutline} size={16} />
            {text.usedVoucher}
          </Tag>
        )}
      </Box>
      <Typography sx={{ whiteSpace: 'pre-line' }}>{review.review}</Typography>
      {reply && <Reply title={text.yourReply}>{reply.text}</Reply>}
      <Box sx={{ ...row, justifyContent: 'space-between', gap: 1, mt: 1.5 }}>
        <Button variant="outlined" onClick={onReply}>
          {reply ? text.editReply : text.reply}
        </Button>
        {review.isReported ? (
          <Tag>{text.reported}</Tag>
        ) : (
          <QuietButton icon={mdiFlagOutline} onClick={onReport}>
            {text.report}
          </QuietButton>
        )}
      </Box>
    </Box>
  );
}

interface DialogProps {
  review: PartnerReview;
  steps: Pick<ReturnType<typeof useOwnReviews>, 'reply' | 'deleteReply' | 'report'>;
  onClosed(): void;
}

function ReplyDialog({ review, steps, onClosed }: DialogProps) {
  const text = useBusinessMessages().voice;
  return (
    <DraftDialog
      title={review.reply ? text.editReply : text.reply}
      schema={voiceForm}
      initialValues={{ text: review.reply?.text ?? '' }}
      onSubmit={(body) => steps.reply(review._id, body)}
      onClosed={onClosed}
    >
      {(closeIfDone) => (
        <>
          <Hint sx={{ whiteSpace: 'pre-line' }}>{review.review}</Hint>
          <FormField
            name="text"
            as="textarea"
            rows={4}
            label={text.yourReply}
            hint={text.replyHint}
          />
          <SubmitButton>{text.sendReply}</SubmitButton>
          {review.reply && (
            <ActionButton color="error" run={() => steps.deleteReply(review._id).then(closeIfDone)}>
              {text.deleteReply}
            </ActionButton>
          )}
        </>
      )}
    </DraftDialog>
  );
}

function ReportDialog({ review, steps, onClosed }: DialogProps) {
  const text = useBusinessMessages().voice;
  return (
    <DraftDialog
      title={text.reportTitle}
      schema={reportForm}
      initialValues={{ reason: '', details: '' }}
      onSubmit={(values) => steps.report(review._id, reportForm.cast(values))}
      onClosed={onClosed}
    >
      {() => (
        <>
          <RadioGroup name="reason" label={text.reason}>
            {REPORT_REASONS.map((reason) => (
              <RadioChoice key={reason} name="reason" value={reason}>
                {text.reasons[reason]}
              </RadioChoice>
            ))}
          </RadioGroup>
          <FormField
            name="details"
            as="textarea"
            rows={2}
            label={text.details}
            hint={text.reportHint}
          />
          <SubmitButton>{text.sendReport}</SubmitButton>
        </>
      )}
    </DraftDialog>
  );
}
