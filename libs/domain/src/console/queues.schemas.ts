import { array, type InferType, number, object, string } from 'yup';
import { REPORT_KINDS, REPORT_REASONS } from '../choices';
import { cursorPagingFields, cursorQueryFields } from '../contracts/fields';
import { quotedMessage } from '../conversations/conversations.schemas';

export const getQueueSizes = {
  answer: object({
    applications: number().defined(),
    reports: number().defined(),
    messages: number().defined(),
  }),
};

const openReport = object({
  _id: string().defined(),
  createdAt: string().defined(),
  kind: string().oneOf(REPORT_KINDS).defined(),
  targetId: string().defined(),
  reason: string().oneOf(REPORT_REASONS).defined(),
  details: string().defined(),
  reporter: object({
    _id: string().defined(),
    kind: string()
      .oneOf(['shopper', 'business'] as const)
      .defined(),
    name: string().defined(),
  }),
  /** Whose profile, review, message or note it is. Null for a deal. */
  userId: string().nullable().defined(),
  username: string().nullable().defined(),
  business: string().nullable().defined(),
  /** The words when they were reported. */
  content: string().defined(),
  laterContent: array(string().defined()).defined(),
  /** Null once they are deleted. */
  contentNow: string().nullable().defined(),
  /** For a message: it, among those that stood beside it when it was reported. */
  context: array(quotedMessage).defined(),
  /** The open reports about the same thing, this one included. */
  reportCount: number().defined(),
});

/** A report as the operator sees it. */
export type OpenReport = InferType<typeof openReport>;

export const listOpenReports = {
  query: object(cursorQueryFields()),
  answer: object({ ...cursorPagingFields(), reports: array(openReport).defined() }),
};

const openMessage = object({
  _id: string().defined(),
  createdAt: string().defined(),
  username: string().defined(),
  email: string().defined(),
  message: string().defined(),
  /** The account that has this email. Anyone can type any email into the form. */
  userId: string().nullable().defined(),
});

/** A contact message as the operator sees it. */
export type OpenMessage = InferType<typeof openMessage>;

export const listOpenMessages = {
  query: object(cursorQueryFields()),
  answer: object({ ...cursorPagingFields(), messages: array(openMessage).defined() }),
};
