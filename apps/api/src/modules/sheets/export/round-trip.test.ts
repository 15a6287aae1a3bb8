import { CATEGORIES } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import fc from 'fast-check';
import { runCommand } from '../../../testing/in-process-command';
import { importSheetRows } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const cwd = scratchFolder();
const run = (...args) => runCommand(server, cwd, ...args);

const AWKWARD = [
  ...['"', "'", ',', ';', '\t', '\n', '\r', '\r\n', '|', '\\', ' ', '\u00a0', '\u000b', '\uffff'],
  ...['=1+1', '+254', '-5', '@home', "'=A1", '<b>&amp;', ']]>', '_x0041_', '_x000D', 'sep=;'],
  ...['007', '0712345678', '1.50', '1,500', '1E5', '12345678901234567890', 'TRUE', 'Free', 'N/A'],
  ...['1/2', '31/01/2031', '2031-01-31', '47879', 'business', 'Total', '#REF!', 'Ã©', '🥭'],
];
const piece = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 }) },
);
const text = fc
  .array(piece, { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join(''))
  .filter((value) => value.trim());
const orEmpty = (value) => fc.option(value, { nil: '', freq: 3 });
const price = fc
  .oneof(fc.nat(500_000), fc.maxSafeNat())
  .map((cents) => ((cents % 1e12) / 100).toFixed(2));
const day = (year) =>
  fc.nat(364).map((days) => new Date(Date.UTC(year, 0, 1 + days)).toJSON().slice(0, 10));
const degrees = (min, max) =>
  fc
    .oneof(
      fc.double({ min, max, noNaN: true }),
      fc.integer({ min: min * 1e4, max: max * 1e4 }).map((n) => n / 1e4),
    )
    .map(String);
const address = fc.webPath().map((path) => `https://pictures.example${path}`);
const TIMES = ['00:00-24:00', '08:00-17:30', '18:00-03:00', '09:00-13:00,14:00-18:00', 'off'];
const hours = fc
  .array(fc.constantFrom(...TIMES), { minLength: 7, maxLength: 7 })
  .map((week) => 'Mo Tu We Th Fr Sa Su'.split(' ').map((name, index) => `${name} ${week[index]}`))
  .map((rules) => rules.join('; '));

const always = { noNullPrototype: true };
const business = fc.record(
  {
    business: fc.oneof(text, fc.constant('Chain')),
    city: orEmpty(text),
    address: orEmpty(text),
    landmark: orEmpty(text),
    latitude: degrees(-1.5, 0.5),
    longitude: degrees(36, 38),
    whatsapp: orEmpty(fc.nat(999_999).map((n) => `0712${String(n).padStart(6, '0')}`)),
    hours: orEmpty(hours),
    logo: orEmpty(address),
  },
  always,
);
const deal = fc.record(
  {
    ref: orEmpty(text),
    deal: text,
    category: fc.constantFrom(...CATEGORIES),
    description: orEmpty(text),
    conditions: orEmpty(text),
    valid: fc.constantFrom('', 'Saturdays only', 'not on Sunday', 'Fri 10pm-2am; Sat before noon'),
    price,
    regular_price: orEmpty(price),
    group: fc.option(fc.tuple(fc.integer({ min: 2, max: 10 }).map(String), price), { freq: 2 }),
    starts: orEmpty(day(new Date().getFullYear() + 2)),
    ends: orEmpty(day(new Date().getFullYear() + 3)),
    stock: orEmpty(fc.nat(1_000_000).map(String)),
    images: fc.array(address, { maxLength: 3 }).map((addresses) => addresses.join('|')),
  },
  always,
);
const sheets = fc
  .array(fc.tuple(business, fc.array(deal, { minLength: 1, maxLength: 5 })), { minLength: 1 })
  .map((businesses) =>
    businesses.flatMap(([details, deals]) =>
      deals.map(({ group, ...cells }) => {
        const [participants, each] = group ?? ['', ''];
        return { ...details, ...cells, participants, price_per_participant: each };
      }),
    ),
  );

const storedDeals = () =>
  server.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .selectAll('deals')
    .select(['name', 'city', 'whatsapp', 'serviceHours', 'logo'])
    .execute();

/** What another database must hold too, in an order that does not depend on ids. */
const portable = (deals) =>
  deals
    .map((row) => ({
      ...row,
      ref: row.ref ?? row.id,
      id: 0,
      businessId: 0,
      createdAt: 0,
      importId: 0,
    }))
    .map((row) => JSON.stringify(row))
    .sort();

test.each(['csv', 'xlsx'])('any deals, exported as %s, import again unchanged', async (format) => {
  const file = `deals.${format}`;
  const property = fc.asyncProperty(sheets, async (rows) => {
    await server.db.deleteFrom('businesses').execute();
    const sources = rows.map((cells, index) => ({ row: index + 2, cells }));
    await importSheetRows(server.services, sources);
    const before = await storedDeals();
    fc.pre(before.length > 0);

    expect((await run('export', file, '--force')).exitCode).toBe(0);
    const { warnings, ...report } = (await run('import', file, '--json')).json;
    // Text such as "Ã©" is kept as it is, and is pointed out in any sheet.
    expect(warnings.filter(({ reason }) => !reason.includes('looks garbled'))).toEqual([]);
    expect(report).toEqual({
      businesses: { created: 0, updated: 0, unchanged: expect.any(Number) },
      deals: { created: 0, updated: 0, unchanged: before.length },
      rejected: [],
    });

    await server.db.deleteFrom('businesses').execute();
    await run('import', file);
    expect(portable(await storedDeals())).toEqual(portable(before));
  });
  await fc.assert(property, { seed: 20_310_131, numRuns: 20, endOnFailure: true });
});
