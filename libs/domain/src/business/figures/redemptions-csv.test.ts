import { parse } from 'csv-parse/sync';
import { figures } from '../../messages/en/business/figures';
import { redemptionsCsv } from './redemptions-csv';

const redemption = {
  ...{ redeemedAt: '2031-01-31T21:30:00.000Z', headline: 'Chai', ref: null, price: 1250.5 },
  ...{ code: 'ABCD2345', by: 'device', staff: 'Otieno', device: 'Chrome on Android' },
};
const rowsOf = (...changes) =>
  parse(
    redemptionsCsv(
      changes.map((change) => ({ ...redemption, ...change })),
      figures.csv,
    ),
    { bom: true },
  );

test("a row has Nairobi's day and time, and an amount that can be summed", () => {
  expect(rowsOf({}, { code: null, by: 'shopper', staff: null, device: null })).toEqual([
    figures.csv.columns,
    ['2031-02-01', '00:30', 'Chai', '', '1250.5', 'ABCD-2345', 'Otieno', 'Chrome on Android'],
    ['2031-02-01', '00:30', 'Chai', '', '1250.5', '', "Shopper's slide", ''],
  ]);
});

test.each(['=1+1', '+1 free', '-20% off', '@home', ' =A1', '\tx', '007', '2/1', '50%', '1E5'])(
  '%j stays text, in every cell that a person wrote',
  (text) => {
    const [, row] = rowsOf({ headline: text, ref: text, staff: text, device: text });
    expect([row[2], row[3], row[6], row[7]]).toEqual(Array(4).fill(`'${text}`));
  },
);

test.each(['2 for 1', 'Chai, "masala";\nna mandazi 😀'])('%j is left as it is', (headline) =>
  expect(rowsOf({ headline })[1][2]).toBe(headline),
);
