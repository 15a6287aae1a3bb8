import { fireEvent, render, screen } from '@testing-library/react';
import { currentPage } from './page-history';
import { Link } from './link';
import { PageRouter } from './page-router';

/** Whether the browser was left to follow it. */
function click(element, keys = {}) {
  let isLeft;
  function watch(event) {
    isLeft = !event.defaultPrevented;
    event.preventDefault();
  }
  addEventListener('click', watch, { once: true });
  fireEvent.click(element, keys);
  return isLeft;
}

const drawLink = (props) => {
  render(<Link {...props}>Go</Link>, { wrapper: PageRouter });
  return screen.getByRole('link');
};

test('a link goes to its page with its state, and adds no second step for the same page', () => {
  const link = drawLink({ to: '/deals?page=2', state: 'kept' });
  const { idx } = currentPage();
  expect([click(link), click(link)]).toEqual([false, false]);
  expect(location.pathname + location.search).toBe('/deals?page=2');
  expect(currentPage()).toMatchObject({ idx: idx + 1, usr: 'kept' });
});

test.each([
  ['another tab is asked for', { to: '/home' }, { ctrlKey: true }],
  ['it has a target', { to: '/home', target: '_blank' }, {}],
  ['it leads to another site', { to: '//maps.example/' }, {}],
])('a link is left to the browser when %s', (_, props, keys) => {
  expect(click(drawLink(props), keys)).toBe(true);
});

test('a link with no router is left to the browser', () => {
  render(<Link to="/home">Go</Link>);
  expect(click(screen.getByRole('link'))).toBe(true);
});
