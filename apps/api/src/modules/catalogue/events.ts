import { defineEvent } from '../../platform/events';

// Each is raised in the transaction that writes, for at most a few hundred deals at a time.

/** Some of them may start later. */
export const dealsPublished = defineEvent<{ dealIds: string[] }>();

/** They were ended, hidden, edited or given another price. */
export const dealsChanged = defineEvent<{ dealIds: string[] }>();

export interface PriceDrop {
  dealId: string;
  from: number;
  to: number;
  participants: number;
}

export const pricesDropped = defineEvent<{ drops: PriceDrop[] }>();

/** The deal is locked, and has not been ended yet. */
export const dealWithdrawn = defineEvent<{ dealId: string; reason: string }>();
