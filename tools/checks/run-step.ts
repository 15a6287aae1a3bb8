import { SetupError } from '../bootstrap/workspace.mjs';
import { type Outcome, verdict } from './outcome';
import { STEPS } from './steps';

export type TimedOutcome = Outcome & { seconds: number };

export async function runStep(name: string): Promise<TimedOutcome> {
  console.log(`\n── ${name}`);
  const startedMs = performance.now();
  const outcome = (await STEPS.get(name)?.().catch(asFailure)) ?? verdict(false);
  return { ...outcome, seconds: Math.round((performance.now() - startedMs) / 1000) };
}

function asFailure(error: unknown): Outcome {
  if (!(error instanceof SetupError)) console.error(error);
  return { ...verdict(false), note: error instanceof Error ? error.message : String(error) };
}
