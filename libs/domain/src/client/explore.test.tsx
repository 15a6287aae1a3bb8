import { openPhone, shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { act, waitFor } from '@testing-library/react';
import { messagesFor } from '../index';
import { signIn, signOut, useExplore, useKeywordDraft, useRecentSearches } from './index';

test("a category's Swahili name finds its deals", async () => {
  const rows = [{ deal: 'Yoga', category: 'Wellness' }, { deal: 'Chai' }];
  const { phone } = await shopperAmong(rows, { language: 'sw' });
  const keyword = messagesFor('sw').deals.categories.Wellness.toUpperCase();
  const { result } = phone.renderHook(() => useExplore(keyword, phone.at).results);
  await waitFor(() => expect(result.current.isLoading).toBe(false));
  expect(JSON.stringify(result.current.items)).toContain('Yoga');
  expect(JSON.stringify(result.current.items)).not.toContain('Chai');
});

test('typing becomes one keyword after a pause, whose echo undoes no later typing', async () => {
  const keywords = [];
  const useDraft = (keyword) => useKeywordDraft(keyword, (it) => keywords.push(it));
  const { result, rerender } = openPhone().renderHook(useDraft, '');
  act(() => ['c', 'ch', 'chai '].forEach(result.current.edit));
  await waitFor(() => expect(keywords).toEqual(['chai']));

  act(() => result.current.edit('chai ya'));
  rerender('chai');
  expect(result.current.draft).toBe('chai ya');
  rerender('boat');
  expect(result.current.draft).toBe('boat');
});

test('recent searches outlast their screen, each once, but not their session', async () => {
  const phone = await signedInPhone();
  const open = async () => (await act(async () => phone.renderHook(useRecentSearches))).result;
  const first = await open();
  for (const keyword of ['Chai', 'boat', 'chai']) act(() => first.current.remember(keyword));
  expect((await open()).current.keywords).toEqual(['chai', 'boat']);

  await phone.store.dispatch(signOut());
  await phone.store.dispatch(signIn(phone.login));
  expect((await open()).current.keywords).toEqual([]);
});
