import { defineEvent } from '../../../platform/events';

// Both are raised in the deal's turn.

/** A seat was taken, or its holder has since given their name. A group's first seat raises it too. */
export const seatTaken = defineEvent<{ groupId: string; userId: string; isNamed: boolean }>();

/** Its holder left, was removed or was disabled. */
export const seatFreed = defineEvent<{ groupId: string; userId: string }>();
