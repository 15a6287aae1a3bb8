import type { ReportReason } from '@synchronia/domain';
import type { Generated } from 'kysely';

export interface SafetyTables {
  reviews: {
    id: Generated<string>;
    businessId: string;
    userId: string;
    rating: number;
    text: string;
    createdAt: Generated<Date>;
  };
  hiddenReviews: { userId: string; businessId: string; hiddenAt: Date };
  blocks: { userId: string; targetUserId: string; createdAt: Date };
  /** From `userId`, about exactly one of a user, a review and a deal. */
  reports: {
    id: Generated<string>;
    userId: string;
    targetUserId: string | null;
    reviewId: string | null;
    dealId: string | null;
    reason: ReportReason;
    details: string;
    createdAt: Date;
    closedAt: Date | null;
  };
}
