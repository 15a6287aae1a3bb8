import { countsLine, failureLines, missingProgram, stepOutcome, suiteOutcome } from './outcome';

test('a suite fails when it crashes with no failed test, or finds no test', () => {
  expect(suiteOutcome(false, { passed: 3, failed: 0, skipped: 0 }).failed).toBe(1);
  expect(suiteOutcome(true, { passed: 0, failed: 0, skipped: 0 }).failed).toBe(1);
  expect(suiteOutcome(true, undefined).failed).toBe(1);
});

test('a missing program is a skip, and a failure under REQUIRE_ALL', () => {
  const ran = suiteOutcome(true, { passed: 3, failed: 0, skipped: 1 });
  const lineUnder = (env) => countsLine([ran, missingProgram('Install it', env)]);
  expect(lineUnder({})).toBe('3 passed, 0 failed, 2 skipped');
  expect(lineUnder({ REQUIRE_ALL: '1' })).toBe('3 passed, 1 failed, 1 skipped');
});

test('a target that Nx saw fail is a failure, unless it says why it could not run', () => {
  const lineOf = (written) => countsLine([stepOutcome(false, written)]);
  expect(lineOf(missingProgram('Install it', {}))).toBe('0 passed, 0 failed, 1 skipped');
  expect(lineOf({ passed: 0, failed: 0, skipped: 2 })).toBe('0 passed, 1 failed, 2 skipped');
  expect(lineOf(undefined)).toBe('0 passed, 1 failed, 0 skipped');
});

test('the summary names each failure with the start of its message, and stays short', () => {
  const failing = (count, message) => ({
    failures: Array.from({ length: count }, (_, index) => ({ name: `test ${index}`, message })),
  });
  expect(failureLines([{}, failing(1, '\u001b[31mExpected: 1\u001b[39m\n\nReceived: 0')])).toEqual([
    'FAIL  test 0',
    '      Expected: 1',
    '      Received: 0',
  ]);
  const lines = failureLines([failing(500, `${'long'.repeat(500)}\n`.repeat(50))]);
  expect(lines.join('\n').length).toBeLessThan(15_000);
  expect(lines.at(-1)).toBe('and 490 more');
});
