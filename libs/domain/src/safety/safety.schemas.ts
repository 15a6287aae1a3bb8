import { array, type InferType, object, string } from 'yup';
import { cursorPagingFields, cursorQueryFields } from '../contracts/cursor-fields';
import { acknowledgement, idField } from '../contracts/fields';
import { REPORT_KINDS } from './report-choices';
import { reportForm } from './report-form';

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
