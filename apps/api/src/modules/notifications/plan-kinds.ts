import { meetTimeText } from '@synchronia/domain';
import type { Wordings } from './kinds';

interface OfPlan {
  groupId: string;
  headline: string;
}

/** None names a person, since a seat may be unnamed. */
export interface PlanDetails {
  /** For the others, when the starter sets or moves the time. `isFirst` when the group had no time before. */
  'plan-moved': OfPlan & { meetAt: string; isFirst: boolean };
  /** Two hours before the meeting, unless it was set at shorter notice. */
  'plan-reminder': OfPlan & { meetAt: string; seatsFree: number };
  /** For a member whom the starter has removed. */
  'plan-removed': OfPlan;
  /** Two hours after a full group's time, or else its first redemption. It asks for a review. */
  'plan-over': OfPlan;
}

export const PLAN_WORDINGS: Wordings<PlanDetails> = {
  'plan-moved': ({ plans: { moved }, language }, { groupId, headline, meetAt, isFirst }, deal) => ({
    title: moved.title(deal.businessName, isFirst),
    content: moved.content(headline, meetTimeText(meetAt, language)),
    target: { kind: 'group', id: groupId },
  }),

  'plan-reminder': ({ plans: { reminder }, language }, details, deal) => ({
    title: reminder.title(deal.businessName),
    content: reminder.content(
      details.headline,
      meetTimeText(details.meetAt, language),
      details.seatsFree,
    ),
    target: { kind: 'group', id: details.groupId },
  }),

  'plan-removed': ({ plans: { removed } }, { groupId, headline }, deal) => ({
    title: removed.title(deal.businessName),
    content: removed.content(headline),
    target: { kind: 'group', id: groupId },
  }),

  'plan-over': ({ plans: { over } }, { groupId, headline }, deal) => ({
    title: over.title(deal.businessName),
    content: over.content(headline),
    target: { kind: 'group', id: groupId },
  }),
};
