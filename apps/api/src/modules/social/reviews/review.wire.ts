import type { Review } from '@synchronia/domain';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { ReviewRow } from './reviews.repository';

export const toReview = (origin: string, row: ReviewRow): Review => ({
  _id: row.id,
  writerId: row.userId,
  username: row.username,
  profileImage: pictureUrl(origin, row.photo),
  rating: row.rating,
  review: row.text,
  hasRedeemed: row.hasRedeemed,
  createdAt: row.createdAt.toISOString(),
});
