import { messages } from '@synchronia/domain';
import { shopperWithNews } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor, within } from '@testing-library/react';
import { NotificationList } from '../index';

const text = messages.notifications;
const cards = () => screen.queryAllByTestId('notification');

test('one goes at a tap and leaves the focus in the list, and all go after a question', async () => {
  const { user, container } = renderOn(await shopperWithNews(3), <NotificationList />);
  await waitFor(() => expect(screen.getAllByText(text.isNew)).toHaveLength(3));
  const [first, ...others] = cards();
  await user.click(within(first).getByRole('button'));
  await waitFor(() => expect(cards()).toEqual(others));
  expect(container).toContainElement(document.activeElement);

  await user.click(screen.getByLabelText(text.deleteAll));
  await user.click(await screen.findByText(text.confirmDeleteAll));
  await screen.findByText(text.emptyTitle);
  expect(screen.getByRole('button', { name: text.deleteAll, hidden: true })).toBeDisabled();
});
