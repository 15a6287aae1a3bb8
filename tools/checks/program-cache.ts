import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the large programs that only tests need are kept, for every checkout. */
export const PROGRAM_CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'synchronia',
);
