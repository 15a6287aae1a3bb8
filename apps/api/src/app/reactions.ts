import type { Reaction } from '../platform/events';

/** What follows each event, in this order and in the transaction that raised it. */
export const reactions: Reaction[] = [];
