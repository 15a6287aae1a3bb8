import Button from '@mui/material/Button';
import { messages, type Review, reviewForm } from '@synchronia/domain';
import { useOwnReview, useUnconfirmedAccount } from '@synchronia/domain/client';
import { useState } from 'react';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';
import { DraftDialog } from '../forms/draft-dialog';
import { FormField } from '../forms/form-field';
import { SubmitButton } from '../forms/submit-button';
import { StarField } from './star-field';

const text = messages.reviews;

interface Props {
  businessId: string;
  /** As it was when the dialog opened. Null writes a new one. */
  review: Review | null;
  onClosed(): void;
}

export default function ReviewDialog({ businessId, review, onClosed }: Props) {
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
