/** What the operator's console takes and shows, and how long its rows are kept. */
export const consoleLimits = {
  /** Of a value that the operator gives a whole column. */
  sheetValueLength: 2000,
  sheetBytes: 20 * 1024 * 1024,
  /** Of a sheet's bad rows, its warnings and its changes, each. */
  sheetNotesShown: 1000,
  sheetKeptDays: 7,
  foundShown: 20,
  emptySearchKeptDays: 30,
  auditKeptDays: 365,
} as const;

/** What the operator can look for. */
export const FINDABLE_KINDS = ['businesses', 'deals', 'reviews', 'users'] as const;

/** One of `FINDABLE_KINDS`. */
export type FindableKind = (typeof FINDABLE_KINDS)[number];

/** Whose action an entry of the audit log records. */
export const AUDIT_ROLES = ['operator', 'command', 'owner', 'staff', 'key'] as const;

/** One of `AUDIT_ROLES`. */
export type AuditRole = (typeof AUDIT_ROLES)[number];
