import {
  listReviews,
  listUpdates,
  postPartnerUpdate,
  replyToReview,
  saveOwnReview,
} from '@synchronia/domain';
import { restoreSession } from '@synchronia/domain/business';
import { openDevice, staffDevice } from '@synchronia/testing/business';
import { shopperAmong } from '@synchronia/testing/client';
import { screen, waitFor } from '@testing-library/react';
import ReviewsPage from './reviews-page';
import UpdatesPage from './updates-page';

async function setScene() {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai' }]);
  const id = deals[0].bsnId;
  return { shopper: phone, id, owner: await staffDevice(id) };
}

test('a reply that fails keeps its words, then reaches the shopper, and a review can be reported', async () => {
  const { shopper, id, owner } = await setScene();
  await shopper.call(saveOwnReview, {
    params: { bsnId: id },
    body: { rating: 2, review: 'Cold tea' },
  });
  const { user, container } = owner.render(<ReviewsPage />);
  await user.click(await screen.findByRole('button', { name: 'Reply' }));
  expect(container).not.toHaveTextContent(shopper.account.username);

  owner.line.drop(replyToReview);
  await user.type(screen.getByRole('textbox', { name: 'Your reply' }), 'Pole sana');
  await user.click(screen.getByRole('button', { name: 'Post reply' }));
  await screen.findByText(/could not reach/);
  await user.click(await screen.findByRole('button', { name: 'Post reply' }));
  await screen.findByRole('button', { name: 'Edit reply' });
  expect((await shopper.call(listReviews, { params: { id } })).reviews[0].reply.text).toBe(
    'Pole sana',
  );

  await user.click(screen.getByRole('button', { name: 'Report' }));
  await user.click(screen.getByLabelText('Spam'));
  await user.click(screen.getByRole('button', { name: 'Send report' }));
  await screen.findByText('Reported');
});

test('an update whose answer is lost survives a reload, and is posted once', async () => {
  const { shopper, id, owner } = await setScene();
  const before = owner.render(<UpdatesPage />);
  owner.line.loseAnswer(postPartnerUpdate);
  await before.user.type(screen.getByRole('textbox'), 'Open late');
  await before.user.click(screen.getByRole('button', { name: 'Post update' }));
  await screen.findByText(/could not reach/);
  before.unmount();

  const again = await openDevice({ stored: owner.stored });
  await again.store.dispatch(restoreSession());
  const { user } = again.render(<UpdatesPage />);
  await screen.findByDisplayValue('Open late');
  await user.click(screen.getByRole('button', { name: 'Post update' }));
  await waitFor(() => expect(screen.getByRole('textbox')).toHaveValue(''));
  expect((await shopper.call(listUpdates, { params: { id } })).updates).toMatchObject([
    { text: 'Open late' },
  ]);
});

test('what is typed while an update is on its way stays', async () => {
  const { owner } = await setScene();
  const { user } = owner.render(<UpdatesPage />);
  const release = owner.line.holdAnswer(postPartnerUpdate);
  await user.type(screen.getByRole('textbox'), 'Open late');
  await user.click(screen.getByRole('button', { name: 'Post update' }));
  await user.type(screen.getByRole('textbox'), ' on Friday');
  release();
  await screen.findByText('Your update is on your page.');
  await screen.findByRole('article');
  expect(screen.getByRole('textbox')).toHaveValue('Open late on Friday');
});
