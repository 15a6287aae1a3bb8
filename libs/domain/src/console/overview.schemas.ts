import { array, type InferType, number, object, string } from 'yup';
import { cursorPagingFields, cursorQueryFields, textField } from '../contracts/fields';
import { limits } from '../limits';
import { AUDIT_ROLES } from './console-limits';

const activity = object({
  signUps: number().defined(),
  claims: number().defined(),
  redemptions: number().defined(),
});

const marketWeek = object({
  /** Days in Nairobi, today last. */
  days: array(activity.shape({ day: string().defined() })).defined(),
  totals: activity,
  weekBefore: activity,
  liveDeals: number().defined(),
  /** The most frequent first. `area` is empty for a search that covered the whole country. */
  emptySearches: array(
    object({ keyword: string().defined(), area: string().defined(), count: number().defined() }),
  ).defined(),
  /** Areas where shoppers were active this week, and the feed is empty. */
  unservedAreas: array(
    object({ name: string().defined(), county: string().defined(), shoppers: number().defined() }),
  ).defined(),
});

/** The marketplace's last 7 days. */
export type MarketWeek = InferType<typeof marketWeek>;

export const getMarketWeek = { answer: marketWeek };

const named = object({
  _id: string().defined(),
  /** What it is called now. Null once it is deleted, and for what has no name. */
  name: string().nullable().defined(),
});

const auditEntry = object({
  _id: string().defined(),
  at: string().defined(),
  role: string().oneOf(AUDIT_ROLES).defined(),
  name: string().defined(),
  device: string().defined(),
  /** Whose staff or key acted. */
  business: named.nullable(),
  /** A call's method and path, as in `POST /partner/deals/{id}/pause`, or a command's name. */
  action: string().defined(),
  /** The names of the fields that were sent, or a command's flags. */
  details: string().defined(),
  targets: array(named).defined(),
  /** `done`, `unfinished`, or the code of the error. */
  outcome: string().defined(),
});

/** One action in the audit log. */
export type AuditEntry = InferType<typeof auditEntry>;

export const listAuditEntries = {
  query: object({
    ...cursorQueryFields(),
    role: string().oneOf(AUDIT_ROLES),
    /** An id: only what was done to it, or by that business. */
    about: textField(limits.idLength),
  }),
  answer: object({ ...cursorPagingFields(), entries: array(auditEntry).defined() }),
};
