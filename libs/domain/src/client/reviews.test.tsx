import { shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { messages, saveOwnReview } from '../index';
import { useBlocking, useOwnReview, useReviews, useReviewStats } from './index';

async function showReviews() {
  const [{ phone, deals }, other] = await Promise.all([
    shopperAmong([{ deal: 'Chai' }]),
    signedInPhone(),
  ]);
  const { bsnId } = deals[0];
  await other.call(saveOwnReview, { params: { bsnId }, body: { rating: 2, review: 'Cold' } });
  const { result, rerender } = phone.renderHook(
    (rating) => ({
      ...useBlocking(),
      own: useOwnReview(bsnId),
      texts: useReviews(bsnId, rating)
        .items.map(({ review }) => review)
        .sort(),
      stats: useReviewStats(bsnId).data,
    }),
    0,
  );
  const shows = (state) => waitFor(() => expect(result.current).toMatchObject(state));
  await shows({ texts: ['Cold'], own: { data: { review: null } } });
  return { phone, other, result, shows, keepRating: rerender };
}

test('saving, changing and deleting a review each reach the list and the average', async () => {
  const { phone, result, shows } = await showReviews();
  await result.current.own.save({ rating: 5, review: 'Hot' });
  await shows({ texts: ['Cold', 'Hot'], stats: { defaultRating: 3.5 } });
  await result.current.own.save({ rating: 4, review: 'Warm' });
  await shows({ texts: ['Cold', 'Warm'], stats: { defaultRating: 3 } });
  await result.current.own.remove();
  await shows({ texts: ['Cold'], stats: { defaultRating: 2 }, own: { data: { review: null } } });
  const { saved, deleted } = messages.reviews;
  expect(phone.told()).toEqual([saved, saved, deleted]);
});

test('a rating keeps only its own reviews', async () => {
  const { result, shows, keepRating } = await showReviews();
  await result.current.own.save({ rating: 5, review: 'Hot' });
  keepRating(5);
  await shows({ texts: ['Hot'] });
});

test("a blocked person's review goes from the list, and comes back", async () => {
  const { other, result, shows } = await showReviews();
  await result.current.block(other.account);
  await shows({ texts: [] });
  await result.current.unblock(other.account);
  await shows({ texts: ['Cold'] });
});
