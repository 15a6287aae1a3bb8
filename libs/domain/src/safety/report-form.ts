import { type InferType, object, string } from 'yup';
import { textField } from '../contracts/fields';
import { limits } from '../limits';
import { messages } from '../messages/messages';
import { REPORT_REASONS } from './report-choices';

export const reportForm = object({
  reason: string().oneOf(REPORT_REASONS).required(messages.safety.reasonRequired),
  details: textField(limits.reportLength).default(''),
});

export type ReportDetails = InferType<typeof reportForm>;
