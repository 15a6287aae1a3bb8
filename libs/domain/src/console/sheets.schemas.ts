import { array, boolean, type InferType, number, object, string } from 'yup';
import { acknowledgement, flagField, idField, textField } from '../contracts/fields';
import { limits } from '../limits';
import { consoleLimits } from './console-limits';

const counts = object({
  created: number().defined(),
  updated: number().defined(),
  unchanged: number().defined(),
});

const rowNote = object({ row: number().defined(), reason: string().defined() });

const plannedChange = object({
  kind: string()
    .oneOf(['new-business', 'business', 'new-deal', 'deal', 'ending'] as const)
    .defined(),
  business: string().defined(),
  /** Empty in a change to a business. */
  deal: string().defined(),
  /** The columns that change in a stored record. */
  cells: array(
    object({ column: string().defined(), from: string().defined(), to: string().defined() }),
  ).defined(),
});

/** One business or deal that a sheet adds, changes or ends. */
export type PlannedChange = InferType<typeof plannedChange>;

const sheetReport = object({
  businesses: counts,
  deals: counts.shape({ ended: number() }),
  /** Each list is cut short after 1,000 items. The counts are whole. */
  changes: array(plannedChange).defined(),
  rejected: array(rowNote).defined(),
  rejectedCount: number().defined(),
  warnings: array(rowNote).defined(),
  warningCount: number().defined(),
});

/** What a sheet would change, or has changed. */
export type SheetReport = InferType<typeof sheetReport>;

const uploadedSheet = object({
  _id: string().defined(),
  filename: string().defined(),
  createdAt: string().defined(),
  sync: boolean().defined(),
  overwrite: boolean().defined(),
  status: string()
    .oneOf(['checking', 'checked', 'applying', 'applied', 'failed'] as const)
    .defined(),
  /** From 0 to 1, of the checking or the applying. */
  progress: number().defined(),
  failure: string().nullable().defined(),
});

/** A sheet that an operator uploaded. */
export type UploadedSheet = InferType<typeof uploadedSheet>;

const NAME_LENGTH = 200;

const sheetChoices = object({
  /** A value for each row that has none in that column. */
  set: array(
    object({
      column: textField(NAME_LENGTH).required(),
      value: textField(consoleLimits.sheetValueLength).required(),
    }),
  ).defined(),
  /** The column that a header is read as, or `ignore`. */
  map: array(
    object({
      header: textField(NAME_LENGTH).required(),
      column: textField(NAME_LENGTH).required(),
    }),
  ).defined(),
});

/** What the operator supplies where a sheet falls short, as `--set` and `--map` do. */
export type SheetChoices = InferType<typeof sheetChoices>;

const sheetLayout = object({
  /** The name of the workbook's sheet. */
  sheet: string().nullable().defined(),
  headers: array(
    object({
      /** What a choice calls it: its title, or its number as `#3`. */
      header: string().defined(),
      title: string().defined(),
      example: string().defined(),
      /** What it was read as, or `ignore`. */
      column: string().defined(),
    }),
  ).defined(),
  /** Every column that an import knows. */
  columns: array(string().defined()).defined(),
  missing: array(string().defined()).defined(),
  /** It cannot be imported without them. A position alone may be left out for known businesses. */
  isIncomplete: boolean().defined(),
});

/** How a sheet's headers were understood. */
export type SheetLayout = InferType<typeof sheetLayout>;

export const uploadSheet = {
  query: object({
    filename: textField(limits.filenameLength).default('sheet'),
    sync: flagField().default(false),
    overwrite: flagField().default(false),
  }),
  answer: object({ sheet: uploadedSheet }),
};

export const listSheets = { answer: object({ sheets: array(uploadedSheet).defined() }) };

export const getSheet = {
  params: object({ id: idField() }),
  answer: object({
    sheet: uploadedSheet,
    report: sheetReport.nullable(),
    /** There while the sheet can be checked again. */
    layout: sheetLayout.nullable(),
    choices: sheetChoices,
  }),
};

export const checkSheet = {
  params: object({ id: idField() }),
  body: sheetChoices,
  answer: acknowledgement(),
};
