import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listExploreResults } from '@synchronia/domain';
import { addShopper } from '../../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../../testing/stock';
import { useTestServer } from '../../../../testing/test-server';
import { otherNumbers, wordListFor } from './word-list';

const folder = mkdtempSync(join(tmpdir(), 'words-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const server = useTestServer({
  SEARCH_WORDS: fileOf(
    'own.csv',
    '\uFEFFWords;Category;Area\r\nTumbukiza | soup\r\n;;\r\nmbwembwe;Fun & Games;\r\n001;;Mombasa\r\n',
  ),
});

test("an operator's file, as a spreadsheet saves it, adds to the words that ship", async () => {
  const shopper = await addShopper(server);
  await addDeal(server.db, await addBusiness(server.db), {
    headline: 'Bone broth soup',
    category: 'Fun - Games',
  });
  const search = async (keyword) =>
    (await shopper.call(listExploreResults, { query: { keyword } })).body;
  for (const keyword of ['tumbukiza', 'supu', 'mbwembwe'])
    expect((await search(keyword)).results).toHaveLength(1);
  expect((await search('soup 001')).understood.area).toBe('Mombasa');
});

test.each([
  [
    'word,means\na,b',
    'its first line must name columns out of words, finds, usually in, category, area',
  ],
  ['words,category\na,Treats\nb,Cars', 'line 3 has "cars" under category, which is not known'],
  ['words,area\na,Gotham', 'line 2 has "gotham" under area, which is not known'],
  ['words,finds\n,b', 'line 2 has no words'],
  ['words\na,b', 'on line 2'],
])('a file of %j is refused with its cause', (text, cause) => {
  const load = () => wordListFor({ searchWords: fileOf('bad.csv', text) });
  expect(load).toThrow('The file in SEARCH_WORDS cannot be used');
  expect(load).toThrow(cause);
});

test.each([
  ['cake', 'cakes'],
  ['lunch', 'lunches'],
  ['party', 'parties'],
  ['class', 'classes'],
  ['potato', 'potatoes'],
  ['smoothie', 'smoothies'],
  ['bus', 'buses'],
  ['loaf', 'loaves'],
  ['hot dog', 'hot dogs'],
])('%s and %s find each other', (one, many) => {
  expect(otherNumbers(one)).toContain(many);
  expect(otherNumbers(many)).toContain(one);
});
