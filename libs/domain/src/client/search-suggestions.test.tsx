import { shopperAmong } from '@synchronia/testing/client';
import { act, waitFor } from '@testing-library/react';
import { listSearchSuggestions } from '../index';
import { useSearchSuggestions } from './index';

async function typing(draft) {
  const { phone } = await shopperAmong([{ deal: 'Chai', business: 'Zumaridi Lounge' }]);
  const asked = (count) =>
    waitFor(() => expect(phone.line.sent(listSearchSuggestions)).toHaveLength(count));
  return { phone, asked, ...phone.renderHook(useSearchSuggestions, draft) };
}
const pause = (ms) => act(() => new Promise((resolve) => setTimeout(resolve, ms)));

test('suggestions go with the text that they were for, and a late answer does not return them', async () => {
  const { phone, asked, result, rerender } = await typing('zumar');
  await waitFor(() =>
    expect(result.current).toContainEqual({ kind: 'business', text: 'Zumaridi Lounge' }),
  );

  const release = phone.line.holdAnswer(listSearchSuggestions);
  rerender('zumari');
  expect(result.current).toEqual([]);
  await asked(2);
  rerender('zumarid');
  await waitFor(() => expect(result.current).not.toEqual([]));
  const latest = result.current;
  release();
  await pause(100);
  expect(result.current).toEqual(latest);
});

test('one that gets no answer is not a failure of the app', async () => {
  const { phone, asked, result, rerender } = await typing('');
  phone.line.drop(listSearchSuggestions);
  rerender('zumar');
  await asked(1);
  await pause(100);
  expect([result.current, phone.told(), phone.store.getState().connection]).toEqual([
    [],
    [],
    'online',
  ]);
});
