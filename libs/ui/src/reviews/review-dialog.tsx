import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type Failure, messages, type Review, reviewForm } from '@synchronia/domain';
import { useOwnReview } from '@synchronia/domain/client';
import { useState } from 'react';
import { DialogFrame } from '../elements/dialog-frame';
import { Form } from '../forms/form';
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

  function form(close: () => void) {
    function closeIfDone(failure: Failure | undefined) {
      if (!failure) close();
      return failure;
    }
    return (
      <Box sx={{ px: 2.5, pb: 2.5 }}>
        <Form
          label={review ? text.edit : text.write}
          schema={reviewForm}
          initialValues={{ rating: String(review?.rating ?? ''), review: review?.review ?? '' }}
          onSubmit={(values) =>
            save({ ...values, rating: Number(values.rating) }).then(closeIfDone)
          }
        >
          <StarField name="rating" label={text.rating} />
          <FormField name="review" as="textarea" rows={5} label={text.text} hint={text.isPublic} />
          <SubmitButton>{text.save}</SubmitButton>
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
        </Form>
      </Box>
    );
  }

  return (
    <DialogFrame title={review ? text.edit : text.write} onClosed={onClosed}>
      {form}
    </DialogFrame>
  );
}
