import { sql } from 'kysely';
import { OPERATOR } from '../../../platform/actor';
import { useTestServer } from '../../../testing/test-server';
import { editBusiness, findStoredTwins, importStock, matchKey, mergeBusinesses } from '..';
import { twinKey } from './twin-names';

const server = useTestServer();
beforeEach(() => server.db.deleteFrom('businesses').execute());

const north = (metres) => ({ latitude: -1.28 + metres / 111_200, longitude: 36.82 });
const row = (name, deal = {}, { metres = 0, ...details } = {}) => ({
  business: { name, position: north(metres), ...details },
  deal: { headline: 'Chai', category: 'Treats', price: 50, ...deal },
});
const importing = (rows, options) =>
  importStock(
    server.services,
    OPERATOR,
    rows.map((it, at) => ({ row: at + 2, ...it })),
    options,
  );
const names = async () =>
  (await server.db.selectFrom('businesses').select('name').execute())
    .map(({ name }) => name)
    .sort();
const said = ({ warnings }) => warnings.map(({ reason }) => reason).join('\n');

/** With only the key that earlier releases stored. */
const storeAsReleased = (...all) =>
  server.db
    .insertInto('businesses')
    .values(all.map((name) => ({ name, nameKey: matchKey(name), ...north(0) })))
    .returning('id')
    .execute();

test('the database and the server make one key of a name', async () => {
  for (const name of [
    'THE Duka’s Café & Bar',
    "Ng'ang'a and Sons",
    'Sandy Theatre',
    'Crème´s ＆ Co.',
    'The',
  ]) {
    const { rows } = await sql`select twin_key(${name}) as key`.execute(server.db);
    expect(rows).toEqual([{ key: twinKey(name) }]);
  }
});

test.each([
  ['Chai & Mkate', 'Chai and Mkate'],
  ["The Duka's Café", 'Dukas Cafe'],
])('%s and %s are one within 50 m, in a file and against released stock', async (a, b) => {
  const rows = [row(a), row(b, { headline: 'Uji' }, { metres: 30 })];
  expect((await importing(rows, { dryRun: true })).businesses.created).toBe(1);
  await storeAsReleased(a);
  expect(said(await importing([row(b)]))).toContain('was taken for');
  expect(await names()).toEqual([a]);
  expect(await importing(rows)).toMatchObject({
    businesses: { unchanged: 1 },
    deals: { created: 1 },
  });
  expect(said(await importing([row(b, {}, { metres: 120 })]))).toContain('has the same name');
  expect(await names()).toHaveLength(2);
});

test('stored twins each keep their own rows, are listed, and are merged only when asked', async () => {
  const [first, second] = await storeAsReleased('Chai & Mkate', 'Chai and Mkate', 'Taa');
  await importing([row('Chai and Mkate')]);
  expect(await server.db.selectFrom('deals').select('businessId as id').execute()).toEqual([
    second,
  ]);
  const pairs = await findStoredTwins(server.services.store, OPERATOR, 9);
  expect(pairs.map(({ business, twin }) => [business.id, twin.id].sort())).toEqual([
    [first.id, second.id].sort(),
  ]);

  await editBusiness(server.services, OPERATOR, first.id, { name: 'Kona' });
  await mergeBusinesses(server.services, OPERATOR, { fromId: second.id, intoId: first.id });
  await importing([row('The Chai and Mkate')]);
  expect(await names()).toEqual(['Kona', 'Taa']);
});

test.each([
  ['Mama Olich', 'nearly the same name'],
  ['Mama Oliech Restaurant Ltd', 'but for a word'],
  ['Samaki Hut', 'the same phone', { whatsapp: '+254700000001' }],
])('%s gets a warning beside its likely twin: %s', async (name, why, ...[details]) => {
  const rows = [row('Mama Oliech', {}, { whatsapp: '+254700000001' }), row(name, {}, details)];
  expect(said(await importing(rows, { dryRun: true }))).toMatch(RegExp(`row 2.*${why}`));
  await importing(rows.slice(0, 1));
  expect(said(await importing(rows.slice(1)))).toContain(why);
  expect(await names()).toHaveLength(2);
});

test('neighbours with names of one pattern get no warning', async () => {
  const rows = ['Stall 12', 'Stall 13', 'Sarit Cafe', 'Sarit Gym', 'Cafe'].map((name) => row(name));
  expect((await importing(rows)).warnings).toEqual([]);
});

const deals = (name, list, details) =>
  list.map(([ref, headline, price = 50]) => row(name, { ref, headline, price }, details));
const NUMBERED = [
  ['1', 'Chai'],
  ['2', 'Uji'],
];
const PHONE = { whatsapp: '+254700000001' };

test.each([
  ['a code of its own', [['KK-2031', 'Chai']], [['KK-2031', 'Chai']]],
  [
    'a short code, headline and price',
    [['A1', 'Chai']],
    [
      ['A2', 'Keki'],
      ['A1', 'Chai'],
    ],
  ],
  ['two numbered deals', NUMBERED, NUMBERED],
  ['one numbered deal', [['1', 'Chai']], [['1', 'Chai']]],
])('a renamed business that keeps %s stays one', async (_, before, after, ...[details]) => {
  await importing(deals('Kona', before, details));
  const report = await importing(deals('Jiko', after, details), { sync: true });
  expect(report).toMatchObject({
    businesses: { updated: 1 },
    deals: { unchanged: before.length, ended: 0 },
  });
  expect(said(report)).toContain('"Kona" was renamed "Jiko"');
  expect(await names()).toEqual(['Jiko']);
});

test.each([
  ['two headlines, at new prices', NUMBERED, NUMBERED.map((deal) => [...deal, 60]), 1],
  ['a code, under a new headline', [['KO1', 'Chai at Kona']], [['KO1', 'Chai at Jiko']], 1],
  ['one headline and its phone', [['1', 'Chai']], [['1', 'Chai', 60]], 1, PHONE],
  ['one headline alone', [['LUNCH', 'Lunch']], [['LUNCH', 'Lunch', 60]], 2],
  ['one price alone', [['LUNCH', 'Pilau']], [['LUNCH', 'Githeri']], 2],
])(
  'a new name that keeps %s is never passed in silence',
  async (_, before, after, count, ...[details]) => {
    await importing(deals('Kona', before, details));
    expect(said(await importing(deals('Jiko', after, details)))).toContain('renamed');
    expect(await names()).toHaveLength(count);
  },
);

test.each([
  [
    'has other deals',
    deals(
      'Jiko',
      [
        ['1', 'Pilau'],
        ['2', 'Soda'],
      ],
      PHONE,
    ),
  ],
  [
    'shares one deal',
    deals('Jiko', [
      ['1', 'Chai'],
      ['2', 'Soda'],
    ]),
  ],
  ['has another phone', deals('Jiko', NUMBERED, { whatsapp: '+254700000002' })],
  ['is 80 m off', deals('Jiko', NUMBERED, { metres: 80 })],
  ['is in one file with it', [...deals('Jiko', NUMBERED), ...deals('Kona', NUMBERED)]],
  [
    'is in one file with its bad row',
    [...deals('Jiko', NUMBERED), { rejection: 'bad', names: { business: 'Kona' } }],
  ],
  ['has a rival for it', [...deals('Jiko', NUMBERED), ...deals('Taa', NUMBERED)]],
])('a neighbour with the same refs that %s is not joined to it', async (_, rows) => {
  await importing(deals('Kona', NUMBERED, PHONE));
  await importing(rows);
  expect(await names()).toEqual(expect.arrayContaining(['Jiko', 'Kona']));
});
