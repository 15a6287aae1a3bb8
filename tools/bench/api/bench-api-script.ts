import { Argument, Command } from 'commander';
import { SetupError } from '../../bootstrap/workspace.mjs';
import { copyOfBuild } from '../../rig/copy-of-build';
import { printReport, type Row } from '../report';
import { type Databases, openDatabases } from './data/open-databases';
import { againstPostgis } from './parts/against-postgis';
import { againstRelease, LAST_RELEASE } from './parts/against-release';
import { conversationGrowth } from './parts/conversation-growth';
import { embedded } from './parts/embedded';
import { feedGrowth } from './parts/feed-growth';
import { imports } from './parts/imports';
import { otherGrowth } from './parts/other-growth';
import { overHttp } from './parts/over-http';
import { pageMemory, pages } from './parts/pages';
import { replicas } from './parts/replicas';
import { starts } from './parts/starts';
import { statsGrowth } from './parts/stats-growth';
import { typoSearch } from './parts/typo-search';

const PARTS: Map<string, () => Promise<Row[]>> = new Map([
  ['postgis', async () => againstPostgis(await databases())],
  ['feed', async () => feedGrowth(await databases())],
  ['search', async () => typoSearch(await databases())],
  ['lists', async () => otherGrowth(await databases())],
  ['stats', async () => statsGrowth(await product())],
  ['conversations', async () => conversationGrowth(await product())],
  ['http', async () => overHttp(await databases(), await product())],
  ['pages', async () => pages(await databases(), await copyOfBuild('api', 'web'))],
  ['page-memory', async () => pageMemory(await databases(), await copyOfBuild('api', 'web'))],
  ['import', async () => imports(await product())],
  ['replicas', async () => replicas(await databases(), await product())],
  ['release', async () => againstRelease(await databases(), await product(), release)],
  ['embedded', async () => embedded(await copyOfBuild('api', 'web'))],
  ['start', starts],
]);
const WITHOUT_TARGETS = ['replicas', 'start'];

const command = new Command('npm run -s bench:api --')
  .description('Measures the server against baselines, on loopback. See docs/performance.md.')
  .addArgument(new Argument('[parts...]', 'all of them by default').choices([...PARTS.keys()]))
  .option('--json', 'print the rows that have a target, as JSON', false)
  .option('--keep <folder>', 'keep the generated databases there, and use them again')
  .option(
    '--release <revision>',
    'the commit that the part `release` runs beside ours',
    LAST_RELEASE,
  )
  .parse();
const { json, keep, release } = command.opts<{ json: boolean; keep?: string; release: string }>();

let opened: Promise<Databases> | undefined;
const databases = (): Promise<Databases> => (opened ??= openDatabases(keep));
const product = () => copyOfBuild('api');

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
const rows: Row[] = [];
try {
  for (const [name, measure] of PARTS) {
    const isUsual = !(json && WITHOUT_TARGETS.includes(name));
    if (command.args.length ? !command.args.includes(name) : !isUsual) continue;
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
