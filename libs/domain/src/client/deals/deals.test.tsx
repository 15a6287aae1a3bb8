import { REFUSAL, shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { DEFAULT_FILTERS, listNearbyDeals } from '../../index';
import { useDeal, useDealFeed } from '../index';

const CHAI = Array.from({ length: 25 }, (_, n) => ({ deal: `Chai ${n}`, price: 100 + n }));
const OTHERS = [
  { deal: 'Yoga', category: 'Wellness', price: 900 },
  { deal: 'Boat', price: 3000, participants: 4, price_per_participant: 2000 },
  { deal: 'Far falls', business: 'Far Tours', price: 5000, metresAway: 9000 },
];
let shopper;

beforeAll(async () => void (shopper = (await shopperAmong([...CHAI, ...OTHERS])).phone));

async function showFeed(filters = {}) {
  const phone = await signedInPhone(shopper);
  const all = (changes) => ({ ...DEFAULT_FILTERS, ...changes });
  const { result, rerender } = phone.renderHook((it) => useDealFeed(phone.at, it), all(filters));
  const headlines = () => result.current.items.map(({ adTitle }) => adTitle);
  await waitFor(() => expect(result.current.isLoading).toBe(false));
  return { phone, result, headlines, filter: (changes) => rerender(all(changes)) };
}

test('the feed comes in pages of 20, and ends with each nearby deal once', async () => {
  const { result, headlines } = await showFeed({ sort: 'lowest' });
  expect(headlines()).toEqual(CHAI.slice(0, 20).map(({ deal }) => deal));
  expect(result.current.hasMore).toBe(true);

  result.current.loadMore();
  await waitFor(() => expect(result.current.hasMore).toBe(false));
  expect(headlines()).toEqual([...CHAI.map(({ deal }) => deal), 'Yoga', 'Boat']);
});

test('a page that fails leaves those before it, and a retry asks for that page', async () => {
  const { phone, result } = await showFeed();
  phone.line.refuse(listNearbyDeals);
  result.current.loadMore();
  await waitFor(() => expect(result.current.failure?.message).toBe(REFUSAL));
  expect(result.current.items).toHaveLength(20);

  result.current.retry();
  await waitFor(() => expect(result.current.items).toHaveLength(27));
  expect(result.current.failure).toBeUndefined();
  expect(phone.line.sent(listNearbyDeals)).toHaveLength(3);
});

test.each([
  [{ category: 'Wellness' }, ['Yoga']],
  [{ participants: 4 }, ['Boat']],
  [{ maxPrice: 101, sort: 'highest' }, ['Chai 1', 'Chai 0']],
  [{ category: 'Nightlife' }, []],
])('the filters %j leave %j', async (filters, expected) => {
  expect((await showFeed(filters)).headlines()).toEqual(expected);
});

test('a wider distance brings in a deal that was too far', async () => {
  const { headlines, filter } = await showFeed({ sort: 'highest' });
  expect(headlines()[0]).toBe('Boat');
  filter({ sort: 'highest', distanceMetres: 12_000 });
  await waitFor(() => expect(headlines()[0]).toBe('Far falls'));
});

test('of filters in quick succession, only the last is asked for', async () => {
  const { phone, headlines, filter } = await showFeed();
  for (const maxPrice of [1, 10, 100]) filter({ maxPrice });
  await waitFor(() => expect(headlines()).toEqual(['Chai 0']));
  expect(phone.line.sent(listNearbyDeals)).toHaveLength(2);
});

test('a slow answer to older filters never shows', async () => {
  const { phone, result, headlines, filter } = await showFeed();
  const answer = phone.line.holdAnswer(listNearbyDeals);
  filter({ category: 'Wellness' });
  await waitFor(() => expect(result.current).toMatchObject({ isLoading: true, items: [] }));
  filter({ participants: 4 });
  await waitFor(() => expect(headlines()).toEqual(['Boat']));

  answer();
  const queries = () => Object.values(phone.store.getState().api.queries);
  await waitFor(() => expect(queries().map(({ status }) => status)).not.toContain('pending'));
  expect(headlines()).toEqual(['Boat']);
});

test('a deal that does not exist is a 404, with no data', async () => {
  const { result } = (await signedInPhone(shopper)).renderHook(() => useDeal('abcdefabcdef'));
  await waitFor(() => expect(result.current.failure?.status).toBe(404));
  expect(result.current.data).toBeUndefined();
});
