import { SetupError } from '../bootstrap/workspace.mjs';
import { countsLine, failureLines } from './outcome';
import { runInBackground } from './run-in-background';
import { runStep, type TimedOutcome } from './run-step';
import { BESIDE_CYPRESS, STEPS } from './steps';

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !STEPS.has(name));
if (unknown !== undefined) {
  throw new SetupError(
    `There is no step "${unknown}". Choose from: ${[...STEPS.keys()].join(' ')}`,
  );
}

const names = [...STEPS.keys()].filter((name) => !wanted.length || wanted.includes(name));
const beside = names.includes('e2e') ? names.filter((name) => BESIDE_CYPRESS.includes(name)) : [];

const outcomes = new Map<string, TimedOutcome>();
let background: ReturnType<typeof runInBackground> | undefined;
for (const name of names.filter((name) => !beside.includes(name))) {
  if (name === 'e2e') background = runInBackground(beside);
  outcomes.set(name, await runStep(name));
}
const held = await background;
process.stdout.write(held?.output ?? '');
held?.outcomes.forEach((outcome, name) => outcomes.set(name, outcome));

console.log(['', ...failureLines([...outcomes.values()])].join('\n'));
for (const [name, outcome] of outcomes) {
  console.log(`${name.padEnd(16)}${countsLine([outcome])} in ${outcome.seconds} s`);
  if (outcome.note) console.log(`${''.padEnd(16)}${outcome.note}`);
}
console.log(`\n${countsLine([...outcomes.values()])}`);
process.exitCode = [...outcomes.values()].some(({ failed }) => failed) ? 1 : 0;
