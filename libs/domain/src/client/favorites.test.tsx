import { shopperAmong } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { listFavorites, setDealLiked } from '../index';
import { setLiked, useFavorites } from './index';

const headlinesOf = ({ current }) => current.items.map(({ adTitle }) => adTitle);

async function shopperWhoLikes(headlines) {
  const { phone, deals } = await shopperAmong(headlines.map((deal) => ({ deal })));
  for (const { _id: dealId } of deals) {
    await phone.call(setDealLiked, { body: { dealId, userId: phone.account._id, isLike: true } });
  }
  return { phone, deals };
}

test('a search ignores case and accents, and fetches the later pages to look there', async () => {
  const later = Array.from({ length: 22 }, (_, n) => `Chai ${n}`);
  const { phone } = await shopperWhoLikes(['Crème brûlée', ...later]);
  const { result, rerender } = phone.renderHook(useFavorites, '');
  await waitFor(() => expect(result.current.total).toBe(23));
  expect(headlinesOf(result)).not.toContain('Crème brûlée');
  expect(phone.line.sent(listFavorites)).toHaveLength(1);

  rerender('CREME');
  await waitFor(() => expect(headlinesOf(result)).toEqual(['Crème brûlée']));
  expect(result.current.total).toBe(23);
  rerender('njeri');
  expect(result.current.items).toHaveLength(23);
});

test('a deal that is no longer liked leaves the list and its count', async () => {
  const { phone, deals } = await shopperWhoLikes(['Chai', 'Mandazi']);
  const { result } = phone.renderHook(() => useFavorites());
  await waitFor(() => expect(result.current.total).toBe(2));
  await phone.store.dispatch(setLiked(deals[0]._id, false));
  await waitFor(() => expect(headlinesOf(result)).toEqual(['Mandazi']));
  expect(result.current.total).toBe(1);
});
