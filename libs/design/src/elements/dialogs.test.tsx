import { jest } from '@jest/globals';
import { renderElement } from '@synchronia/testing/design';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { ConfirmDialog } from '../index';

function ask(onConfirm = jest.fn()) {
  const onClosed = jest.fn();
  const words = { title: 'Delete', question: 'Sure?', confirmLabel: 'Yes', keepLabel: 'No' };
  const { user } = renderElement(<ConfirmDialog {...words} {...{ onConfirm, onClosed }} />);
  return { user, onConfirm, closed: () => waitFor(() => expect(onClosed).toHaveBeenCalled()) };
}

test.each([
  ['its other button', (user) => user.click(screen.getByText('No'))],
  ['Escape', (user) => user.keyboard('{Escape}')],
  ["the browser's Back", () => history.back()],
])('%s closes a question with nothing done', async (_, leave) => {
  const { user, onConfirm, closed } = ask();
  await leave(user);
  await closed();
  expect(onConfirm).not.toHaveBeenCalled();
});

test('the second half of a double tap confirms nothing', () => {
  const { onConfirm } = ask();
  fireEvent.click(screen.getByText('Yes'), { detail: 2 });
  expect(onConfirm).not.toHaveBeenCalled();
});

test('a step is taken once, however often it is confirmed while it runs', async () => {
  let finish;
  const { onConfirm, closed } = ask(jest.fn(() => new Promise((resolve) => (finish = resolve))));
  const yes = screen.getByRole('button', { name: 'Yes' });
  fireEvent.click(yes);
  fireEvent.click(yes);
  finish();
  await closed();
  expect(onConfirm).toHaveBeenCalledTimes(1);
});
