export const REPORT_KINDS = ['user', 'review', 'deal'] as const;
export const REPORT_REASONS = ['scam', 'offensive', 'misleading', 'spam', 'other'] as const;

export type ReportKind = (typeof REPORT_KINDS)[number];
export type ReportReason = (typeof REPORT_REASONS)[number];

/** What a report is about. */
export interface ReportTarget {
  kind: ReportKind;
  targetId: string;
}
