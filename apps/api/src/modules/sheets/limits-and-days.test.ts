import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { runCommand } from '../../testing/in-process-command';
import { useTestServer } from '../../testing/test-server';
import { textCell, textRow, workbook } from '../../testing/workbooks';

const server = useTestServer();
const cwd = scratchFolder();
const TITLES = ['business', 'latitude', 'longitude', 'category', 'deal', 'price'];
const PLACE = ['Kona', '-1.2841', '36.8233', 'Treats'];

async function understand(content) {
  writeFileSync(join(cwd, 'sheet'), content);
  const { json } = await runCommand(server, cwd, 'import', 'sheet', '--dry-run', '--json');
  return { ...json, deals: json.records.map(({ deal }) => deal) };
}
const withColumns = (titles, rows) =>
  understand(
    [`${TITLES},${titles}`, ...rows.map((it, n) => `${PLACE},Deal ${n},300,${it}`)].join('\n'),
  );
const note = (row, reason) => ({ row, reason: expect.stringMatching(reason) });

test.each([
  ['ends', 'end of month'],
  ['ends', '#REF!'],
  ['starts', 'soon'],
  ['stock', 'a few'],
  ['stock', 'none'],
  ['participants', 'a family'],
  ['price_per_participant', 'half'],
])('a row whose %s is "%s" is rejected', async (column, text) => {
  expect(await withColumns(column, ['', text])).toMatchObject({
    deals: [{ headline: 'Deal 0' }],
    rejected: [note(3, `^${column} "${text}"`)],
    warnings: [],
  });
});

test('an unreadable regular price costs only itself', async () => {
  expect(await withColumns('regular_price', ['more'])).toMatchObject({
    deals: [{ regularPrice: null }],
    warnings: [note(2, 'so it was left out')],
  });
});

test.each([
  [['02/03/2031'], ['2031-03-02']],
  [
    ['02/03/2031', '31/01/2031'],
    ['2031-03-02', '2031-01-31'],
  ],
  [
    ['02/03/2031', '01/31/2031', '4 May 2031', '2031-06-07'],
    ['2031-02-03', '2031-01-31', '2031-05-04', '2031-06-07'],
  ],
  [
    ['2.3.31', 'Fri 1/31/2031 12:00 AM'],
    ['2031-02-03', '2031-01-31'],
  ],
  [
    ['02/03/2031', 'Jan 31 2031'],
    ['2031-03-02', '2031-01-31'],
  ],
  // No such day in either order, so it shows nothing.
  [['02/03/2031', '02/30/2031'], ['2031-03-02']],
])('the column %j is read as %j', async (cells, days) => {
  expect((await withColumns('ends', cells)).deals.map(({ ends }) => ends)).toEqual(days);
});

test('the last of thousands of rows can show that a column is month first', async () => {
  const { deals, warnings } = await withColumns('ends', [
    ...Array(2100).fill('02/03/2031'),
    '01/31/2031',
  ]);
  expect(new Set(deals.map(({ ends }) => ends))).toEqual(new Set(['2031-02-03', '2031-01-31']));
  expect(warnings).toEqual([note(2, 'ends was read month first, as ends in row 2102')]);
});

test('in a column with both orders, only the days that could be either are rejected', async () => {
  expect(
    await withColumns('ends', ['02/03/2031', '31/01/2031', '05/05/2031', '01/30/2031']),
  ).toMatchObject({
    deals: [{ ends: '2031-01-31' }, { ends: '2031-05-05' }, { ends: '2031-01-30' }],
    rejected: [note(2, 'row 3 has the day first and row 5 the month')],
  });
});

test("a column that shows no order takes the other's, and one that shows its own keeps it", async () => {
  expect((await withColumns('starts,ends', ['02/03/2031,02/28/2031'])).deals).toMatchObject([
    { starts: '2031-02-03', ends: '2031-02-28' },
  ]);
  const { deals } = await withColumns('starts,ends', [
    '02/03/2031,04/05/2031',
    '13/01/2031,02/28/2031',
  ]);
  expect(deals[0]).toMatchObject({ starts: '2031-03-02', ends: '2031-04-05' });
});

test("a formula's price is rounded as its cell shows it, and typed figures that may be thousands are refused", async () => {
  const row = (deal, price) => `<row>${[...PLACE, deal].map(textCell).join('')}${price}</row>`;
  const sheet = [
    textRow(TITLES),
    row('A', '<c><f>999*0.875</f><v>874.125</v></c>'),
    row('B', '<c><v>1.005</v></c>'),
    row('C', textCell('874.120')),
  ].join('');
  expect(await understand(await workbook({ sheet }))).toMatchObject({
    deals: [{ price: 874.13 }, { price: 1.01 }],
    rejected: [note(4, 'may mean 874120 or 874.12')],
  });
});

test('hours that count on past midnight close on the next day', async () => {
  const { records, warnings } = await withColumns('hours', ['Fr 10:00-26:00', 'Fr 10:00-35:00']);
  expect(records[0].business.serviceHours[4]).toMatchObject({
    startTime: '10:00',
    endTime: '02:00',
  });
  expect(warnings).toEqual([note(3, 'over 24 hours')]);
});
