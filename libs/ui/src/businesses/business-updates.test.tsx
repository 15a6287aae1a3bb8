import { postPartnerUpdate, replyToReview, saveOwnReview } from '@synchronia/domain';
import { staffDevice } from '@synchronia/testing/business';
import { shopperAmong } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen } from '@testing-library/react';
import { BusinessReviews } from '../reviews/business-reviews';
import { BusinessUpdates } from './business-updates';

test("a business's page shows its latest update as text, older ones on request, and its replies", async () => {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai' }], { language: 'sw' });
  const { bsnId } = deals[0];
  const owner = await staffDevice(bsnId);
  for (const text of ['Older news', '<b>Newer</b> news'])
    await owner.call(postPartnerUpdate, { body: { text } });
  const { review } = await phone.call(saveOwnReview, { params: { bsnId }, body: { rating: 5 } });
  await owner.call(replyToReview, { params: { id: review._id }, body: { text: 'Asante' } });

  const { user } = renderOn(
    phone,
    <>
      <BusinessUpdates businessId={bsnId} />
      <BusinessReviews businessId={bsnId} rating={0} onRating={() => undefined} />
    </>,
  );
  await screen.findByText('<b>Newer</b> news');
  expect(screen.queryByText('Older news')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Onyesha habari za zamani' }));
  await screen.findByText('Older news');
  expect(await screen.findByTestId('review-card')).toHaveTextContent('Jibu la biasharaAsante');
});
