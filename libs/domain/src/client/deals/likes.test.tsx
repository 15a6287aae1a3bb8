import { REFUSAL, shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { DEFAULT_FILTERS, getDeal, messages, setDealLiked } from '../../index';
import { keepRealtime, useDeal, useDealFeed, useFavorites, useLike } from '../index';

/** The heart of a card in the feed, beside the same deal's page and the favourites. */
async function showHeart() {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai for two' }]);
  const [deal] = deals;
  const { result } = phone.renderHook(() => {
    const [card] = useDealFeed(phone.at, DEFAULT_FILTERS).items;
    const heart = useLike(card ?? deal);
    return { ...heart, card, page: useDeal(deal._id).data, favorites: useFavorites().total };
  });
  const loaded = { card: { _id: deal._id }, page: { _id: deal._id }, favorites: 0 };
  await waitFor(() => expect(result.current).toMatchObject(loaded));
  return {
    phone,
    deal,
    result,
    shows: (state) => waitFor(() => expect(result.current).toMatchObject(state)),
    settled: () => waitFor(() => expect(phone.store.getState().likes[deal._id]).toBeUndefined()),
    isStored: async () => (await phone.call(getDeal, { params: { id: deal._id } })).deal.likedByMe,
    sent: () => phone.line.sent(setDealLiked).map(({ body }) => body.isLike),
  };
}

test('a like shows before the answer, and then in every copy of the deal', async () => {
  const { phone, result, shows } = await showHeart();
  const answer = phone.line.holdAnswer(setDealLiked);
  result.current.toggle();
  await shows({ isLiked: true, likeCount: 1, page: { likedByMe: false } });

  answer();
  const liked = { likedByMe: true, likeCount: 1 };
  await shows({ isLiked: true, likeCount: 1, card: liked, page: liked, favorites: 1 });
});

test('a refused like goes back, and says why', async () => {
  const { phone, result, shows, settled, isStored } = await showHeart();
  phone.line.refuse(setDealLiked);
  result.current.toggle();
  await settled();
  await shows({ isLiked: false, likeCount: 0 });
  expect(phone.told()).toEqual([messages.deals.likeFailed(REFUSAL)]);
  expect(await isStored()).toBe(false);
});

test.each([
  [4, [true, false]],
  [5, [true]],
])('%i fast taps end as the last one says, one call at a time', async (taps, calls) => {
  const { phone, result, shows, settled, isStored, sent } = await showHeart();
  const answer = phone.line.holdAnswer(setDealLiked);
  const { toggle } = result.current;
  for (let tap = 0; tap < taps; tap++) toggle();
  await waitFor(() => expect(sent()).toEqual([true]));

  answer();
  await settled();
  expect(sent()).toEqual(calls);
  expect(await isStored()).toBe(calls.at(-1));
  await shows({ isLiked: calls.at(-1), likeCount: Number(calls.at(-1)) });
});

test("a like on the shopper's other phone reaches the heart and the favourites", async () => {
  const { phone, deal, shows } = await showHeart();
  keepRealtime(phone.store);
  const other = await signedInPhone(phone);
  const body = { dealId: deal._id, userId: phone.account._id, isLike: true };
  await other.call(setDealLiked, { body });
  await shows({ isLiked: true, likeCount: 1, favorites: 1 });
});
