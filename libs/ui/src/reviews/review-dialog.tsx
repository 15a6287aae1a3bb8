import { mdiStar, mdiStarOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { DraftDialog, FormField, Icon, RadioGroup, SubmitButton } from '@synchronia/design';
import { RATINGS, type Review, reviewForm } from '@synchronia/domain';
import { useMessages, useOwnReview, useUnconfirmedAccount } from '@synchronia/domain/client';
import { useField } from 'formik';
import { useState } from 'react';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';

interface Props {
  businessId: string;
  /** As it was when the dialog opened. Null writes a new one. */
  review: Review | null;
  onClosed(): void;
}

export default function ReviewDialog({ businessId, review, onClosed }: Props) {
  const text = useMessages().reviews;
  const { save, remove } = useOwnReview(businessId);
  const [isDeleteAsked, setIsDeleteAsked] = useState(false);
  const isUnconfirmed = useUnconfirmedAccount() !== null;

  return (
    <DraftDialog
      title={review ? text.edit : text.write}
      schema={reviewForm}
      initialValues={{ rating: String(review?.rating ?? ''), review: review?.review ?? '' }}
      onSubmit={(values) => save({ ...values, rating: Number(values.rating) })}
      onClosed={onClosed}
    >
      {(closeIfDone) => (
        <>
          {isUnconfirmed ? (
            <ConfirmEmailPrompt reason={text.confirmFirst} />
          ) : (
            <>
              <StarField name="rating" label={text.rating} />
              <FormField
                name="review"
                as="textarea"
                rows={5}
                label={text.text}
                hint={text.isPublic}
              />
              <SubmitButton>{text.save}</SubmitButton>
            </>
          )}
          {review && (
            <Button
              color="error"
              variant={isDeleteAsked ? 'contained' : 'text'}
              onClick={({ detail: clickCount }) => {
                // The second half of a double click confirms nothing.
                if (isDeleteAsked && clickCount < 2) void remove().then(closeIfDone);
                setIsDeleteAsked(true);
              }}
            >
              {isDeleteAsked ? text.confirmDelete : text.delete}
            </Button>
          )}
        </>
      )}
    </DraftDialog>
  );
}

const star = {
  position: 'relative',
  display: 'inline-flex',
  p: 0.5,
  color: 'secondary.main',
  // The radio lies unseen over its star, and takes the taps and the arrow keys.
  '& input': {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    borderRadius: 0.75,
    appearance: 'none',
    cursor: 'pointer',
  },
};

function StarField({ name, label }: { name: string; label: string }) {
  const messages = useMessages();
  const [field] = useField<string>(name);
  const chosen = Number(field.value);

  return (
    <RadioGroup name={name} label={label}>
      {[...RATINGS].reverse().map((rating) => (
        <Box key={rating} sx={star}>
          <Icon path={rating <= chosen ? mdiStar : mdiStarOutline} size={40} />
          <input
            {...field}
            type="radio"
            value={rating}
            checked={rating === chosen}
            aria-label={messages.reviews.stars(rating)}
          />
        </Box>
      ))}
    </RadioGroup>
  );
}
