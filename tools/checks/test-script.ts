import { SetupError } from '../bootstrap/workspace.mjs';
import { countsLine, type Outcome, verdict } from './outcome';
import { STEPS } from './steps';

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !STEPS.has(name));
if (unknown !== undefined) {
  throw new SetupError(
    `There is no step "${unknown}". Choose from: ${[...STEPS.keys()].join(' ')}`,
  );
}

const outcomes: Outcome[] = [];
const summary: string[] = [];
for (const [name, step] of STEPS) {
  if (wanted.length && !wanted.includes(name)) continue;
  console.log(`\n── ${name}`);
  const startedMs = performance.now();
  const outcome = await step().catch(asFailure);
  const seconds = Math.round((performance.now() - startedMs) / 1000);
  outcomes.push(outcome);
  summary.push(`${name.padEnd(16)}${countsLine([outcome])} in ${seconds} s`);
  if (outcome.note) summary.push(`${''.padEnd(16)}${outcome.note}`);
}

console.log(`\n${summary.join('\n')}\n\n${countsLine(outcomes)}`);
process.exitCode = outcomes.some(({ failed }) => failed) ? 1 : 0;

function asFailure(error: unknown): Outcome {
  if (!(error instanceof SetupError)) console.error(error);
  return { ...verdict(false), note: error instanceof Error ? error.message : String(error) };
}
