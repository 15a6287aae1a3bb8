import { findPostgres } from '@synchronia/testing';
import { Argument, Command } from 'commander';
import { SetupError } from '../../bootstrap/workspace.mjs';
import { openDatabases } from '../api/data/open-databases';
import { typoSearch } from '../api/parts/typo-search';
import { printReport, type Row } from '../report';
import { type DemoSearch, startDemoSearch } from './demo-search';
import { falseFinds, relevance } from './relevance';

const TUNING = { file: 'tuning.tsv', name: 'for tuning' };
const ASIDE = { file: 'kept-aside.tsv', name: 'kept aside', atLeast: 90 };

const PARTS = new Map<string, () => Promise<Row[]>>([
  ['tuning', async () => relevance(await demo(), TUNING, onMiss)],
  ['aside', async () => relevance(await demo(), ASIDE, onMiss)],
  ['nonsense', async () => falseFinds(await demo(), onMiss)],
  ['speed', speed],
]);

const command = new Command('npm run -s bench:search --')
  .description('Measures what search finds in the demo, and its speed. See docs/performance.md.')
  .addArgument(
    new Argument('[parts...]', 'by default, all that can run here').choices([...PARTS.keys()]),
  )
  .option('--misses', 'list each missed search, with its top five and how it was read', false)
  .option('--json', 'print the rows that have a target, as JSON', false)
  .option('--keep <folder>', 'keep the databases of `speed` there, and use them again')
  .parse();
const { misses, json, keep } = command.opts<{ misses: boolean; json: boolean; keep?: string }>();

let started: Promise<DemoSearch> | undefined;
const demo = (): Promise<DemoSearch> => (started ??= startDemoSearch());

function onMiss(description: string) {
  if (misses) console.error(description);
}

/** Needs PostgreSQL and PostGIS. Without them it fails only if it was asked for by name. */
async function speed(): Promise<Row[]> {
  try {
    if (!findPostgres()) throw new SetupError('It needs PostgreSQL: `apt-get install postgresql`.');
    return await typoSearch(await openDatabases(keep));
  } catch (error) {
    if (command.args.length || !(error instanceof SetupError)) throw error;
    console.error(`Not measured: speed. ${error.message}`);
    return [];
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
const rows: Row[] = [];
try {
  for (const [name, measure] of PARTS) {
    if (command.args.length && !command.args.includes(name)) continue;
    console.error(`Measuring: ${name}`);
    rows.push(...(await measure()));
  }
  printReport(rows, json);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
// Stops the databases and servers that it started.
process.exit();
