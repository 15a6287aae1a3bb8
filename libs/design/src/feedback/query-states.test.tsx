import { jest } from '@jest/globals';
import { messages, messagesFor } from '@synchronia/domain';
import { renderElement } from '@synchronia/testing/design';
import { screen } from '@testing-library/react';
import { DetailStates, LanguageChoice, ListStates } from '../index';

const text = messages.general;
const failure = { code: 'network', message: text.networkFailure };

function showList(state) {
  const list = { items: [], loadMore: jest.fn(), retry: jest.fn(), ...state };
  const view = renderElement(
    <ListStates list={list} skeleton="Bones" empty="Nothing">
      {(items) => items.join()}
    </ListStates>,
  );
  return { ...view, ...list };
}

function showDetail(state) {
  return renderElement(
    <>
      <LanguageChoice />
      <DetailStates detail={state}>{(data) => <p>{data}</p>}</DetailStates>
    </>,
  );
}

test.each([
  ['loading', { isLoading: true }, 'Bones', 0],
  ['empty', {}, 'Nothing', 0],
  ['whole', { items: ['a', 'b'] }, 'a,b', 0],
  ['at its end with more to come', { items: ['a'], hasMore: true }, 'a', 1],
  ['fetching more', { items: ['a'], hasMore: true, isFetching: true }, 'a', 0],
  ['empty so far', { hasMore: true }, '', 1],
])('a list that is %s', (_, state, shown, loads) => {
  const { container, path, loadMore } = showList(state);
  expect(container.textContent).toBe(shown + path());
  expect(loadMore).toHaveBeenCalledTimes(loads);
});

test('a failed page keeps the items, and asks for no more until a retry', async () => {
  const { user, container, loadMore, retry } = showList({
    items: ['chai'],
    hasMore: true,
    failure,
  });
  expect(container).toHaveTextContent(`chai${failure.message}`);
  await user.click(screen.getByText(text.retry));
  expect(retry).toHaveBeenCalledTimes(1);
  expect(loadMore).not.toHaveBeenCalled();
});

test('a thing that has loaded outlives a failed refresh', () => {
  showDetail({ data: 'Chai', failure });
  expect(screen.getByText('Chai')).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a thing that is gone leads home, with no retry', async () => {
  const { user, path } = showDetail({ failure: { ...failure, status: 404 } });
  expect(screen.queryByText(text.retry)).toBeNull();
  await user.click(screen.getByText(text.goHome));
  expect(path()).toBe('/home');
});

test('a failure that is showing follows a switch of language', async () => {
  const { user } = showDetail({ failure });
  await user.click(screen.getByText('Kiswahili'));
  const { networkFailure, retry } = messagesFor('sw').general;
  await screen.findByText(retry);
  expect(screen.getByRole('alert')).toHaveTextContent(networkFailure);
});
