import { sql } from 'kysely';
import type { Store } from '../database/store';
import { OperatorError } from '../errors';

/** The store is down, or refuses us. A caller of the API gets 503. */
export class FileStoreAway extends OperatorError {
  constructor(reason: string) {
    super(`The file store at S3_ENDPOINT cannot be used: ${reason}.`);
  }
}

/** Where uploaded and imported pictures are kept, by key, such as `deals/1a2b.webp`. */
export interface FileStore {
  put(key: string, content: Buffer): Promise<void>;
  /** Undefined when there is no such file. */
  get(key: string): Promise<Buffer | undefined>;
  /** Removes a file, or every file under a folder's key. */
  remove(key: string): Promise<void>;
  /** Every key, in no promised order. */
  list(): AsyncIterable<string>;
}

/** Call it before files are stored. If no row comes to name them, a job then removes them. */
export const noteAsLoose = ({ db, clock }: Store, keys: string[]) =>
  sql`insert into loose_files select md5(unnest(${keys}::text[])), ${clock()}`.execute(db);
