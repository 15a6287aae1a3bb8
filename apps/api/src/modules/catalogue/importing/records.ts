import type { Store } from '../../../platform/database/store';
import type { BusinessRecord, DealRecord } from '../rules';

// What an import is given, and what it answers.

/** What one row of a source says. A place has no deal. */
export interface RowRecord {
  /** Where a person finds it in the source. */
  row: number;
  business: BusinessRecord;
  deal?: DealRecord;
}

/** A record, or what its source could not make one of. `names` keeps a sync from ending that deal. */
export type ImportEntry =
  | RowRecord
  | { row: number; warning: string }
  | { row: number; rejection: string; names?: DealNames };

export interface ImportOptions {
  /** With any rejected row, nothing goes in and every count is 0. */
  strict?: boolean;
  /** Reports what would happen, and stores nothing. */
  dryRun?: boolean;
  /** Also ends those deals of the rows' businesses that the rows leave out. */
  sync?: boolean;
  /** Lets the rows undo what a business or the operator changed since the last import. */
  overwrite?: boolean;
  /** The demo's rows and real ones are never matched with each other. */
  isDemo?: boolean;
  /** Undoes the import, unless it has been published. */
  signal?: AbortSignal;
  /** Hears each good row. */
  onRecord?(record: RowRecord): void;
  /** Runs once every row is judged, in a dry run too. `readPlannedChanges` can read from its store. */
  onPlanned?(store: Store): Promise<void>;
  /** Runs after that, and before any row is stored. */
  beforeStoring?(): Promise<void>;
  /** `share` runs from 0 to 1. Once it is published, nothing undoes the import. */
  onStoring?(share: number, isPublished: boolean): void;
}

export type Counts = Record<'created' | 'updated' | 'unchanged', number>;

export interface ImportReport {
  businesses: Counts;
  /** `ended` is there only under `sync`. */
  deals: Counts & { ended?: number };
  rejected: RowNote[];
  warnings: RowNote[];
  /** There when real stock was imported into a database that also holds the demo. */
  besideDemo?: true;
}

export interface RowNote {
  /** As a spreadsheet shows it, or the position from 1 in a JSON list. */
  row: number;
  reason: string;
}

/** What a row calls its business and its deal. */
export type DealNames = Partial<Record<'business' | 'deal' | 'ref', string | null>>;
