import { Argument, InvalidArgumentError, program } from 'commander';
import { printReport, type Row } from '../report';
import { measureFeed } from './measure-feed';
import { measureLanding } from './measure-landing';
import { measureLongFeed } from './measure-long-feed';
import { measureScripts } from './measure-scripts';
import { measureShift } from './measure-shift';
import { startRig } from './rig';

// In this order: the last two add to the demo that the first ones are timed with.
const PARTS = {
  landing: measureLanding,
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
