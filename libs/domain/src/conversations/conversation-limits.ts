/** What bounds a conversation. Lengths are in characters. */
export const conversationLimits = {
  messageLength: 2000,
  messagesPerMinute: 60,
  /** Counting a conversation's unread messages stops here. */
  unreadCount: 500,
  /** How long after a group's time its members can still write. */
  openDaysAfterGroup: 14,
  keptDays: 365,
} as const;
