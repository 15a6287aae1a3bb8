import { memoryGrowth } from './memory-growth';

const hasLevelled = (megabytesAt) =>
  memoryGrowth(Array.from({ length: 600 }, (_, second) => megabytesAt(second))).hasLevelled;

test('warm-up and a sawtooth pass, and a leak of 4 MB a minute or no samples fail', () => {
  expect(hasLevelled((second) => Math.min(300, 150 + second) + (second % 30))).toBe(true);
  expect(hasLevelled((second) => 300 + (4 * second) / 60)).toBe(false);
  expect(memoryGrowth([]).hasLevelled).toBe(false);
});
