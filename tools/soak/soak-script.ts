import { Argument, Command, InvalidArgumentError } from 'commander';
import { countsLine } from '../checks/outcome';
import { CASES, SHORT_CASES } from './cases/cases';
import { DEFAULT_SEED, runSoak } from './run-soak';

function parseWhole(text: string) {
  if (/^[1-9]\d{0,8}$/.test(text)) return text;
  throw new InvalidArgumentError('Give a whole number from 1, of at most 9 digits.');
}

const command = new Command('npm run soak --')
  .description('Runs the built server on loopback under load and faults. See docs/qa.md.')
  .addArgument(new Argument('[cases...]', 'all of them by default').choices([...CASES.keys()]))
  .option('--short', 'the small size that `npm test` runs', false)
  .option(
    '--seed <number>',
    'decides the calls and the pauses before faults',
    parseWhole,
    DEFAULT_SEED,
  )
  .option('--jobs <number>', 'how many cases run side by side', parseWhole, '1')
  .parse();
const { short, seed, jobs } = command.opts<{ short: boolean; seed: string; jobs: string }>();
const usualNames = short ? SHORT_CASES : [...CASES.keys()];
const names = command.args.length ? command.args : usualNames;

console.log(`Soak at ${short ? 'short' : 'full'} size, with seed ${seed}`);
const outcome = await runSoak({ names, seed, isShort: short, jobs: Number(jobs) });
console.log(countsLine([outcome]));
process.exitCode = outcome.failed ? 1 : 0;
