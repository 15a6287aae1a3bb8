import { deleteOwnReview, getOwnReview, messages, saveOwnReview } from '@synchronia/domain';
import { REFUSAL, shopperAmong } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor, within } from '@testing-library/react';
import { BusinessReviews } from '../index';

const text = messages.reviews;

async function openDialog(review) {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai' }]);
  const params = { bsnId: deals[0].bsnId };
  if (review) await phone.call(saveOwnReview, { params, body: review });
  const { user } = renderOn(phone, <BusinessReviews businessId={params.bsnId} rating={0} />);
  const button = await screen.findByText(review ? text.edit : text.write);
  await waitFor(() => expect(button).toBeEnabled());
  await user.click(button);
  const dialog = within(await screen.findByRole('dialog'));
  return {
    phone,
    user,
    dialog,
    stored: async () => (await phone.call(getOwnReview, { params })).review,
  };
}

const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

test('a review needs its stars, outlasts a refusal, and then shows in the list', async () => {
  const { phone, user, dialog, stored } = await openDialog();
  await user.type(dialog.getByLabelText(text.text), 'Hot');
  await user.click(dialog.getByText(text.save));
  await waitFor(() => expect(dialog.getByRole('radiogroup')).toHaveFocus());
  expect(phone.line.sent(saveOwnReview)).toEqual([]);

  phone.line.refuse(saveOwnReview);
  await user.click(dialog.getByLabelText(text.stars(4)));
  await user.click(dialog.getByText(text.save));
  await screen.findByText(REFUSAL);
  await user.click(await dialog.findByText(text.save));
  await closed();
  await screen.findByText('Hot');
  expect(await stored()).toMatchObject({ rating: 4, review: 'Hot' });
});

test('a double click deletes nothing, and a second click of its own does', async () => {
  const { phone, user, dialog, stored } = await openDialog({ rating: 2, review: 'Cold' });
  expect(dialog.getByLabelText(text.text)).toHaveValue('Cold');
  await user.dblClick(dialog.getByText(text.delete));
  expect(await stored()).not.toBeNull();
  expect(phone.line.sent(deleteOwnReview)).toEqual([]);

  await user.click(dialog.getByText(text.confirmDelete));
  await closed();
  expect(await stored()).toBeNull();
});
