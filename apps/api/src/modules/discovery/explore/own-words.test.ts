import { readFileSync } from 'node:fs';
import { listExploreResults, listSearchSuggestions } from '@synchronia/domain';
import { parse } from 'csv-parse/sync';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const [NAIROBI, MOMBASA] = ['-1.2864,36.8172', '-4.0435,39.6682'];
const IN_MOMBASA = { city: 'Mombasa', latitude: -4.05, longitude: 39.67 };
const fixture = (name, delimiter) =>
  parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url)), {
    columns: true,
    delimiter,
    relax_quotes: true,
  });
const refs = new Map();
let shopper;

async function add(ref, business, deal) {
  refs.set((await addDeal(server.db, await addBusiness(server.db, business), deal)).id, ref);
}

async function search(keyword, more) {
  const { body } = await shopper.call(listExploreResults, {
    query: { keyword, near: NAIROBI, ...more },
  });
  return { ...body, found: body.results.map(({ _id, username }) => username ?? refs.get(_id)) };
}

const found = async (...asked) => (await search(...asked)).found;

beforeAll(async () => {
  shopper = await addShopper(server);
  for (const { ref, business, city, latitude, longitude, category, deal, price } of fixture(
    'deals.csv',
  )) {
    await add(
      ref,
      { name: business, city, latitude, longitude },
      { headline: deal, category, price },
    );
  }
});

test.each(fixture('queries.tsv', '\t'))('$why: $keyword', async ({ keyword, refs: expected }) => {
  const wanted = expected.split(' ').map((either) => expect.stringMatching(`^(${either})$`));
  expect((await found(keyword)).slice(0, wanted.length)).toEqual(wanted);
});

test('near only ranks, gives each distance, and defaults to where the shopper is', async () => {
  const { found: order, results } = await search('massage', { near: MOMBASA });
  expect(order).toEqual(['massage-mombasa', 'massage-westlands', 'massage-karen']);
  expect(results.map(({ distanceMetres }) => Math.round(distanceMetres / 10_000))).toEqual([
    0, 44, 45,
  ]);

  await server.db
    .updateTable('users')
    .set({ latitude: -4, longitude: 39.7 })
    .where('id', '=', shopper._id)
    .execute();
  expect((await found('massage', { near: undefined }))[0]).toBe('massage-mombasa');
  expect((await found('', { near: undefined })).slice(0, 2).sort()).toEqual([
    'dhow',
    'massage-mombasa',
  ]);
});

test.each(['nairobi', '1', '91,0', '0,181', '1,2,3', '0x10,3'])(
  'near=%s is refused by name',
  async (near) => {
    const { status, body } = await shopper.call(listExploreResults, { query: { near } });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['near']]);
  },
);

test('each thing understood comes with the keyword that leaves it out', async () => {
  const { understood } = await search('Cheap masage in Karen under KSh 4,000');
  expect(understood).toMatchObject({
    ...{ words: ['massage'], area: 'Karen', maxPrice: 4000, isCheapFirst: true, isPartial: false },
    corrected: 'cheap massage in karen under ksh 4000',
  });
  expect(understood.parts).toEqual([
    { kind: 'maxPrice', without: 'cheap massage in karen' },
    { kind: 'isCheapFirst', without: 'massage in karen under ksh 4000' },
    { kind: 'area', without: 'cheap massage under ksh 4000' },
  ]);
});

test.each([
  ['massage kilimni', 'massage kilimani'],
  ['massage nearme', 'massage near me'],
  ['deeptissue', 'deep tissue'],
  ['chaep lunhc', 'cheap lunch'],
  ['masagge', 'massage'],
  ['madinner', 'dinner'],
  ['scooping', null],
  ['cupcakes', null],
])('%j finds a deal, and is shown as corrected to %j', async (keyword, corrected) => {
  const { understood, results } = await search(keyword);
  expect(understood.corrected).toBe(corrected);
  expect(results.length).toBeGreaterThan(0);
});

test('a correction can be declined, and a user whose name is the typo stops it for nobody', async () => {
  expect(await search('masage', { exact: true })).toMatchObject({
    found: [],
    understood: { corrected: null },
  });
  await addShopper(server, { username: 'Masage' });
  expect(await search('masage')).toMatchObject({
    found: ['Masage', 'massage-westlands', 'massage-karen', 'massage-mombasa'],
    understood: { corrected: 'massage' },
  });
  expect(await found('masage', { exact: true })).toEqual(['Masage']);
});

test('a typo in a deal that has ended stops no correction', async () => {
  await add('gone', {}, { headline: 'Plater', endedAt: new Date() });
  expect(await found('plater')).toEqual(['choma']);
});

test('when no deal has every word, or none is at the place, the closest are shown as partial', async () => {
  const partial = async (keyword) => {
    const { found: all, understood } = await search(keyword);
    return [all[0], understood.isPartial];
  };
  expect(await partial('helicopter gym')).toEqual(['gym', true]);
  expect(await partial('dhow kisumu')).toEqual(['dhow', true]);
  expect(await partial('gym session')).toEqual(['gym', false]);
  expect(await partial('massage under 100')).toEqual([undefined, false]);
  expect(await partial('lodwar')).toEqual([undefined, false]);
});

test('a far deal comes after a near one that only mentions the word, unless its business is named', async () => {
  await add('near', {}, { headline: 'Tea', description: 'With kashata, as at Forodhani Tamu.' });
  await add('far', { name: 'Forodhani Tamu', ...IN_MOMBASA }, { headline: 'Kashata' });
  expect(await found('kashata')).toEqual(['near', 'far']);
  expect(await found('cheap kashata')).toEqual(['far']);
  expect(await found('forodhani tamu')).toEqual(['far', 'near']);
});

test('a name is not taken for a price or a place, and a trip to a place is found from home', async () => {
  await add('spirit', { name: 'Free Spirit Yoga' }, { headline: 'Sunrise class' });
  await add('trip', {}, { headline: 'Naivasha by road' });
  await addShopper(server, { username: 'Karen' });
  expect(await search('free spirit yoga')).toMatchObject({
    found: ['spirit'],
    understood: { maxPrice: null },
  });
  expect(await found('naivasha')).toEqual(['trip']);
  expect((await found('karen')).slice(0, 2)).toEqual(['Karen', 'massage-karen']);
});

test('deals for the size asked come first, free ones alone, and sold-out ones late', async () => {
  const inKaren = { latitude: -1.33, longitude: 36.71 };
  await add('solo', {}, { headline: 'Bowling' });
  await add('four', inKaren, {
    headline: 'Bowling lane',
    participants: 4,
    pricePerParticipant: 400,
  });
  await add('free', { latitude: -1.3, longitude: 36.8 }, { headline: 'Bowling taster', price: 0 });
  await add('gone', {}, { headline: 'Bowling night', pausedAt: new Date(), score: -1 });
  expect(await found('bowling')).toEqual(['solo', 'free', 'four', 'gone']);
  expect((await found('bowling for 4'))[0]).toBe('four');
  expect(await found('free bowling')).toEqual(['free']);
});

test('a word counts most in the category where it usually is', async () => {
  await add('hike', {}, { headline: 'Hike with breakfast', category: 'Outdoor' });
  await add('meal', { latitude: -1.3, longitude: 36.79 }, { headline: 'Breakfast' });
  expect(await found('breakfast')).toEqual(['meal', 'hike']);
});

test("the feed's filters and orders hold on the results", async () => {
  expect(await found('massage', { sort: 'highest' })).toEqual([
    'massage-karen',
    'massage-mombasa',
    'massage-westlands',
  ]);
  expect(await found('massage', { 'price[lte]': 3000 })).toEqual([
    'massage-westlands',
    'massage-mombasa',
  ]);
  expect(await found('', { category: 'Photography' })).toEqual(['photo']);
  expect(await found('lunch', { nearestFirst: true })).toEqual([
    'choma',
    'lunch-cheap',
    'lunch-dear',
  ]);
  expect(await found('massage', { latitude: -1.2864, longitude: 36.8172, distance: 3000 })).toEqual(
    ['massage-westlands'],
  );
});

test.each([
  ['mas', [['words', 'massage']]],
  ['nyama ch', [['words', 'nyama choma']]],
  ['massage kare', [['area', 'massage Karen']]],
  [
    'jaha',
    [
      ['words', 'jahazi'],
      ['business', 'Jahazi Trips'],
    ],
  ],
  [
    'massage in ka',
    [
      ['area', 'massage in Kariobangi'],
      ['area', 'massage in Kawangware'],
    ],
  ],
  ['mazo', [['words', 'mazoezi']]],
])('%j is finished as %j', async (keyword, expected) => {
  const { suggestions } = (
    await shopper.call(listSearchSuggestions, { query: { keyword, near: NAIROBI } })
  ).body;
  expect(suggestions.map(({ kind, text }) => [kind, text]).slice(0, expected.length)).toEqual(
    expected,
  );
});

test.each(['', 'm', 'pizz', 'plater', "'&|", 'gym massa'])(
  'nothing is suggested for %j',
  async (keyword) => {
    expect((await shopper.call(listSearchSuggestions, { query: { keyword } })).body).toEqual({
      suggestions: [],
    });
  },
);
