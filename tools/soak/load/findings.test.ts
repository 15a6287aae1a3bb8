import { judgeAnswers, memoryGrowth } from './findings';

test('any outcome that a case does not expect is a fault', () => {
  const outcomes = ['200', '409 group-full', '503 unavailable', '500 unexpected', 'hang'];
  const timings = new Map(outcomes.map((outcome) => [outcome, [1, 2]]));
  expect(judgeAnswers({ timings }, ['503 unavailable']).faults).toEqual([
    '2 calls ended in: 500 unexpected',
    '2 calls ended in: hang',
  ]);
});

const hasLevelled = (megabytesAt) =>
  memoryGrowth(Array.from({ length: 600 }, (_, second) => megabytesAt(second))).hasLevelled;

test('warm-up and a sawtooth pass, and a leak of 4 MB a minute or no samples fail', () => {
  expect(hasLevelled((second) => Math.min(300, 150 + second) + (second % 30))).toBe(true);
  expect(hasLevelled((second) => 300 + (4 * second) / 60)).toBe(false);
  expect(memoryGrowth([]).hasLevelled).toBe(false);
});
