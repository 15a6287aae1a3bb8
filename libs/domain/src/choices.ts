/** Best first, as they are listed. In a filter, 0 stands for all of them. */
export const RATINGS = [5, 4, 3, 2, 1] as const;

/** What can be reported. */
export const REPORT_KINDS = ['user', 'review', 'deal', 'message', 'note'] as const;
/** Why, in the order in which the form offers them. */
export const REPORT_REASONS = ['scam', 'offensive', 'misleading', 'spam', 'other'] as const;

/** One of `REPORT_KINDS`. */
export type ReportKind = (typeof REPORT_KINDS)[number];
/** One of `REPORT_REASONS`. */
export type ReportReason = (typeof REPORT_REASONS)[number];

/** What a report is about. */
export interface ReportTarget {
  kind: ReportKind;
  targetId: string;
}

/** What a user can switch off. The last two are also the kinds of their notifications. */
export const ALERT_SWITCHES = [
  'followed-business',
  'saved-area',
  'price-drop',
  'deal-ending',
] as const;

/** A kind of notification that a shopper can switch off. */
export type AlertSwitch = (typeof ALERT_SWITCHES)[number];
