export {
  /** Stocks a server as an operator does, from rows of a sheet. */
  importSheet,
  /** A place in Kenya with no deals near it, so that tests on one server do not meet. */
  nextSpot,
  /** A row of a deal sheet. */
  type Row,
} from './builders/deals';
export {
  /** A shopper's ids, token and login. */
  type Shopper,
  /** Makes shoppers through the API. */
  signUp,
  /** Makes shoppers who have opened their mailed link. */
  signUpConfirmed,
} from './builders/shoppers';
export {
  /** What `testRun` gives. */
  type TestRun,
  /** Stocks a server, reads its test mail and clears up, all through the operator's API. */
  testRun,
} from './builders/test-run';
export {
  /** An argument for Chromium that makes short-lived pages cheaper to run. */
  OPTIMISE_PAGES_LESS,
} from './chromium';
export {
  /** Offers screenshots or a log for each test that fails, to a suite that keeps them. */
  addWitness,
  /** Whether this suite keeps them. */
  isEvidenceKept,
} from './evidence';
export {
  /** A `describe` that needs the folder in `TEST_DATA_DIR`. */
  describeWithOutsideData,
  /** The path of a file in that folder. */
  outsideData,
  /** A scratch folder in memory, where the machine has room. It lasts as long as this process. */
  folderInMemory,
  /** A new folder, which is removed after the run. */
  scratchFolder,
} from './folders';
export {
  /** One test in a JUnit report. */
  type JunitCase,
  /** Writes `tmp/junit/NAME.xml`, for a suite that Jest does not run. */
  writeJunit,
} from './junit';
export {
  /** The answer of a call that must succeed. */
  answerOf,
  /** What `apiClient` gives. */
  type ApiClient,
  /** Makes calls by their contracts, and times them. */
  apiClient,
} from './server/api-client';
export {
  /** Ends every command that is still running. */
  killProcesses,
  /** Runs `synchronia` to its end, and gives what it printed. */
  runCommand,
  /** Starts `synchronia` as a process. */
  startCommand,
  /** Starts `synchronia serve`, and waits until it serves. */
  startServer,
  /** A port's address on loopback. */
  urlOf,
} from './server/command';
export {
  /** Puts an empty embedded database in a data folder, at once. */
  addEmptyCluster,
  /** Makes the database that `addEmptyCluster` copies. */
  emptyCluster,
  /** The folder of PostgreSQL's programs, if they are installed. */
  findPostgres,
  /** A folder that is made once, for every later run in this checkout. */
  keptFolder,
  /** A PostgreSQL of the caller's own, on loopback. */
  privatePostgres,
} from './server/databases';
export {
  /** A port that stays free while its server is down. */
  freePort,
} from './server/free-port';
export {
  /** The server, bundled from today's source. */
  bundleServer,
  /** The embedded database, or PostgreSQL. */
  type DatabaseKind,
  /** An empty installation on either database. */
  install,
  /** A copy of the build, with its settings. */
  type Installation,
  /** An installation on a PostgreSQL that is already running. */
  installBeside,
  /** An empty installation on the embedded database. */
  installEmbedded,
  /** An empty installation on a PostgreSQL of its own, which can be stopped. */
  installOnPostgres,
  /** The settings that every test server starts from. */
  testSettings,
} from './server/install';
export {
  /** The newest mail to an address, once it has come. */
  awaitMail,
  /** The first link in a mail. */
  linkIn,
  /** Every mail that a server has written to an address. */
  readOutbox,
} from './server/outbox';
export {
  /** Repeats a check until it stops throwing. */
  eventually,
  /** Waits for a condition, and says how long that took. */
  waitUntil,
} from './waiting';
