import { percentile } from '../../rig/measures';

const TURN_LENGTH = 20;

export const median = (values: number[]) => percentile(values, 0.5);

export async function msOf(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/**
 * Times two ways of answering, in turns of 20 inputs, so that a slow moment costs both alike. Each input is
 * asked once: the first `warmUps` only warm the connection and its plans.
 */
export async function timeBoth<Input>(
  inputs: Input[],
  warmUps: number,
  ours: (input: Input) => Promise<unknown>,
  baseline: (input: Input) => Promise<unknown>,
) {
  const times = { value: [] as number[], baseline: [] as number[] };
  for (let start = 0; start < inputs.length; start += TURN_LENGTH) {
    const turn = inputs.slice(start, start + TURN_LENGTH);
    for (const input of turn) times.value.push(await msOf(() => ours(input)));
    for (const input of turn) times.baseline.push(await msOf(() => baseline(input)));
  }
  return (share = 0.5) => ({
    value: percentile(times.value.slice(warmUps), share),
    baseline: percentile(times.baseline.slice(warmUps), share),
    unit: 'ms',
  });
}

export const repeat = <Item>(count: number, make: () => Item) =>
  Array.from({ length: count }, make);
