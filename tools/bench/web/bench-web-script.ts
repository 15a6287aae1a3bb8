import { Argument, InvalidArgumentError, program } from 'commander';
import { FEED, LANDING } from '../../budgets/first-screens';
import { weighScripts } from '../../budgets/weigh-scripts';
import { printReport, type Row } from '../report';
import { measureLanding, measurePublicPages } from './largest-paint';
import { measureFeed } from './measure-feed';
import { measureLongFeed } from './measure-long-feed';
import { measureShift } from './measure-shift';
import { startRig } from './rig';

const TARGETS_KB = [
  [LANDING, 115],
  [FEED, 150],
] as const;

const measureScripts = (): Row[] =>
  TARGETS_KB.map(([screen, atMost]) => ({
    measure: `JavaScript of the ${screen.name}, brotli`,
    value: weighScripts(screen).totalBytes / 1000,
    unit: 'KB',
    target: { atMost },
  }));

// In this order: the last two add to the demo that the first ones are timed with.
const PARTS = {
  landing: measureLanding,
  public: measurePublicPages,
  feed: measureFeed,
  scripts: measureScripts,
  shift: measureShift,
  'long-feed': measureLongFeed,
};

function readRuns(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

program
  .name('npm run bench:web --')
  .description('Times the production build with the demo, as a slow phone on a slow link.')
  .addArgument(new Argument('[parts...]', 'all by default').choices(Object.keys(PARTS)))
  .option('--runs <count>', 'how many runs each median is of', readRuns, 5)
  .option('--json', 'print the rows that have a target as JSON')
  .parse();
const { runs, json = false } = program.opts<{ runs: number; json?: boolean }>();

const rig = await startRig(runs);
const rows: Row[] = [];
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (!program.args.length || program.args.includes(name)) rows.push(...(await measure(rig)));
  }
} finally {
  await rig.stop();
}
printReport(rows, json);
