import { REFUSAL, shopperWithNews } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { deleteNotifications, messages, messagesFor } from '../index';
import { switchLanguage, useNotifications, useUnreadCount } from './index';

async function showList(phone, count) {
  const view = phone.renderHook(useNotifications);
  const items = () => view.result.current.list.items;
  await waitFor(() => expect(items().map(({ isRead }) => isRead)).toEqual(Array(count).fill(true)));
  return { ...view, items };
}

test('opening the list clears the badge, and what was unread stays marked until it closes', async () => {
  const phone = await shopperWithNews(2);
  const badge = phone.renderHook(useUnreadCount).result;
  await waitFor(() => expect(badge.current).toBe(2));

  const first = await showList(phone, 2);
  await waitFor(() => expect(badge.current).toBe(0));
  expect(first.items().map(first.result.current.isNew)).toEqual([true, true]);
  first.unmount();
  const second = await showList(phone, 2);
  expect(second.items().map(second.result.current.isNew)).toEqual([false, false]);
});

test('one is deleted alone, a refusal is told, and then all are deleted', async () => {
  const phone = await shopperWithNews(3);
  const { result, items } = await showList(phone, 3);
  const [gone, ...kept] = items();
  await result.current.removeOne(gone);
  await waitFor(() => expect(items()).toEqual(kept));

  phone.line.refuse(deleteNotifications);
  await result.current.removeAll();
  expect(phone.told()).toEqual([messages.notifications.deleteFailed(REFUSAL)]);
  expect(items()).toEqual(kept);
  await result.current.removeAll();
  await waitFor(() => expect(items()).toEqual([]));
});

test('a switch of language has the server word the open list anew, and back', async () => {
  const phone = await shopperWithNews(1);
  const { items } = await showList(phone, 1);
  const english = items();
  await phone.store.dispatch(switchLanguage(messagesFor('sw')));
  await waitFor(() => expect(items()).not.toEqual(english));
  expect(items()).toMatchObject([{ _id: english[0]._id }]);
  await phone.store.dispatch(switchLanguage(messages));
  await waitFor(() => expect(items()).toEqual(english));
});
