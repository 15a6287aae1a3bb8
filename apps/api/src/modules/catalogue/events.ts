import { defineEvent } from '../../platform/events';

/** `participants` says whose price it is: a group's, or at 1 that of a shopper alone. */
export interface PriceDrop {
  dealId: string;
  from: number;
  to: number;
  participants: number;
}

// Each is raised in the transaction of its cause. An import raises one for each part of its deals.

/** New deals were added. Some may start later. */
export const dealsPublished = defineEvent<{ dealIds: string[] }>();

/** Deals were edited, ended or hidden. */
export const dealsChanged = defineEvent<{ dealIds: string[] }>();

/** Deals that have started, and not ended, became cheaper. */
export const pricesDropped = defineEvent<{ drops: PriceDrop[] }>();

/** Raised with the deal locked and not yet ended, so that its open groups are still open. */
export const dealWithdrawn = defineEvent<{ dealId: string; reason: string }>();
