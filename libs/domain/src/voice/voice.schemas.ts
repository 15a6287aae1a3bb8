import { array, boolean, type InferType, number, object, string } from 'yup';
import {
  acknowledgement,
  cursorPagingFields,
  cursorQueryFields,
  flagField,
  idField,
  textField,
} from '../contracts/fields';
import { fields } from '../messages/en/core';
import { reviewSchema, reviewStatsSchema } from '../reviews/reviews.schemas';
import { reportForm } from '../safety/safety.schemas';
import { voiceLimits } from './voice-limits';

const partnerReview = reviewSchema
  .pick(['_id', 'rating', 'review', 'usedVoucher', 'reply', 'createdAt'])
  .shape({
    /** By this business, and the operator has yet to decide. */
    isReported: boolean().defined(),
  });

/** A review as its business sees it, with no word of its writer. */
export type PartnerReview = InferType<typeof partnerReview>;

const update = object({
  _id: string().defined(),
  text: string().defined(),
  createdAt: string().defined(),
});

/** A piece of a business's news. */
export type BusinessUpdate = InferType<typeof update>;

/** A reply, or an update. */
export const voiceForm = object({
  text: textField(voiceLimits.textLength).required(fields.required),
});

const params = object({ id: idField() });

export const listPartnerReviews = {
  query: object({ ...cursorQueryFields(), unanswered: flagField().default(false) }),
  answer: object({
    ...cursorPagingFields(),
    reviews: array(partnerReview).defined(),
    stats: reviewStatsSchema,
  }),
};

export const deleteReply = { params, answer: object({ review: partnerReview }) };

export const replyToReview = { ...deleteReply, body: voiceForm };

export const reportPartnerReview = { params, body: reportForm, answer: acknowledgement() };

const query = object(cursorQueryFields());
const updates = object({ ...cursorPagingFields(), updates: array(update).defined() });

export const listUpdates = { params, query, answer: updates };

export const listPartnerUpdates = {
  query,
  answer: updates.shape({ followers: number().defined() }),
};

export const postPartnerUpdate = { body: voiceForm, answer: object({ update }) };

export const deletePartnerUpdate = { params, answer: acknowledgement() };
