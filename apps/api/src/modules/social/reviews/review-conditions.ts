import { sql } from 'kysely';

// Each of these is SQL about a row of `reviews`, under that name.

export const isHiddenReview = sql<boolean>`exists (
  select from hidden_reviews hidden
  where hidden.business_id = reviews.business_id and hidden.user_id = reviews.user_id)`;

/** Shoppers may read it. */
export const isPublished = sql<boolean>`(not ${isHiddenReview} and not exists (
  select from users writer where writer.id = reviews.user_id and writer.disabled_at is not null))`;

/** It counts towards its business's rating, in which each mailbox has one voice. */
export const isCounted = sql<boolean>`(not reviews.is_repeat and ${isPublished})`;

export const hasRedeemed = sql<boolean>`exists (
  select from vouchers join deals on deals.id = vouchers.deal_id
  where vouchers.user_id = reviews.user_id and vouchers.status = 'redeemed'
    and deals.business_id = reviews.business_id)`;
