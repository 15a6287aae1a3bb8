import { reportJson, reportTable } from './report';

const rows = [
  { measure: 'Slow', value: 21, baseline: 10, unit: 'ms', target: { atMost: 2 } },
  { measure: 'Fast', value: 1, baseline: 100, unit: 'ms', target: { timesFaster: 100 } },
  { measure: 'Bytes', value: 115, unit: 'KB', target: { atMost: 115 } },
  { measure: 'Memory', value: 300, unit: 'MB' },
];

test.each([
  [199, false],
  [200, true],
])('%i requests against 100 are twice as many: %s', (value, pass) => {
  const row = { measure: 'Load', value, baseline: 100, unit: '', target: { timesAsMany: 2 } };
  expect(reportJson([row])).toMatchObject([{ target: '2× as many', pass }]);
});

test('JSON has the rows with a target, each judged by it', () => {
  expect(reportJson(rows)).toEqual([
    { measure: 'Slow (ms)', value: 21, baseline: 10, target: 'at most 2×', pass: false },
    { measure: 'Fast (ms)', value: 1, baseline: 100, target: '100× faster', pass: true },
    { measure: 'Bytes (KB)', value: 115, baseline: null, target: 'at most 115 KB', pass: true },
  ]);
});

test('a floor is met from the floor up', () => {
  const share = (value) => ({ measure: 'Found', value, unit: '%', target: { atLeast: 90 } });
  expect(reportJson([89.9, 90, NaN].map(share)).map(({ pass }) => pass)).toEqual([
    false,
    true,
    false,
  ]);
});

test('a figure that was not measured is a miss', () => {
  expect(reportJson(rows.map((row) => ({ ...row, value: NaN }))).map(({ pass }) => pass)).toEqual([
    false,
    false,
    false,
  ]);
});

test('the table has every row, with pass or miss', () => {
  const results = reportTable(rows)
    .split('\n')
    .slice(2)
    .map((line) => line.split('|').at(-2).trim());
  expect(results).toEqual(['miss', 'pass', 'pass', '']);
});
