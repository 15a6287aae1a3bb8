export type Outcome = 'created' | 'updated' | 'unchanged';

export type Counts = Record<Outcome, number>;

export interface RowNote {
  /** As a spreadsheet shows it, or the position from 1 in a JSON list. */
  row: number;
  reason: string;
}

export interface ImportReport {
  businesses: Counts;
  /** `ended` is there only under `--sync`. */
  deals: Counts & { ended?: number };
  rejected: RowNote[];
  warnings: RowNote[];
  /** There when real stock was imported into a database that also holds the demo. */
  besideDemo?: true;
}

export const noCounts = (): Counts => ({ created: 0, updated: 0, unchanged: 0 });
