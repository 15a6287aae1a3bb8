import type { Wordings } from './kinds';

export interface PlanDetails {
  'plan-reminder': { groupId: string; headline: string; meetAt: string };
}

export const PLAN_WORDINGS: Wordings<PlanDetails> = {
  'plan-reminder': (_, { groupId, headline, meetAt }) => ({
    title: headline,
    content: meetAt,
    target: { kind: 'group', id: groupId },
  }),
};
