import { object, string } from 'yup';
import { textField } from '../contracts/fields';
import { limits } from '../limits';
import { messages } from '../messages/messages';

/** A form holds text, so the rating is the chosen star's value. */
export const reviewForm = object({
  rating: string().required(messages.reviews.ratingRequired),
  review: textField(limits.reviewLength).default(''),
});
