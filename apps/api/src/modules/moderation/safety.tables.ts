import type { ReportKind, ReportReason } from '@synchronia/domain';
import type { Generated } from 'kysely';

export interface SafetyTables {
  reviews: {
    id: Generated<string>;
    businessId: string;
    userId: string;
    rating: number;
    text: string;
    /** Another review from its writer's mailbox counts in its place. */
    isRepeat: Generated<boolean>;
    createdAt: Generated<Date>;
  };
  hiddenReviews: { userId: string; businessId: string; hiddenAt: Date };
  blocks: { userId: string; targetUserId: string; createdAt: Date };
  /** From `userId`, about a user, a review or a deal, whose column is null once that is deleted. */
  reports: {
    id: Generated<string>;
    userId: string;
    targetUserId: string | null;
    reviewId: string | null;
    dealId: string | null;
    kind: ReportKind;
    targetId: string;
    targetGoneAt: Date | null;
    keptWriterId: string | null;
    keptUsername: string | null;
    keptBusiness: string | null;
    /** Each wording that was reported, oldest first. */
    keptWords: string[];
    reason: ReportReason;
    details: string;
    createdAt: Date;
    closedAt: Date | null;
  };
}
