import { array, type InferType, object, string } from 'yup';
import { REPORT_KINDS, REPORT_REASONS } from '../choices';
import {
  acknowledgement,
  cursorPagingFields,
  cursorQueryFields,
  idField,
  textField,
} from '../contracts/fields';
import { limits } from '../limits';
import { fields } from '../messages/en/core';

/** The form that reports a person, a review or a deal. */
export const reportForm = object({
  reason: string().oneOf(REPORT_REASONS).required(fields.reasonRequired),
  details: textField(limits.reportLength).default(''),
});

/** What a reporter says. */
export type ReportDetails = InferType<typeof reportForm>;

const blockedPerson = object({
  _id: string().defined(),
  username: string().defined(),
  profileimage: string().defined(),
});

export type BlockedPerson = InferType<typeof blockedPerson>;

export const listBlocked = {
  query: object({ ...cursorQueryFields() }),
  answer: object({ ...cursorPagingFields(), users: array(blockedPerson).defined() }),
};

export const changeBlock = { params: object({ personId: idField() }), answer: acknowledgement() };

export const sendReport = {
  body: reportForm.shape({ kind: string().oneOf(REPORT_KINDS).required(), targetId: idField() }),
  answer: acknowledgement(),
};
