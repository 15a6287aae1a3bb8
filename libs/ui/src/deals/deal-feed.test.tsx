import {
  DEFAULT_FILTERS,
  formatNumber,
  MAX_PRICE_FILTER,
  messages,
  setDealLiked,
} from '@synchronia/domain';
import { REFUSAL, shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { DealFeed } from '../index';

const text = messages.deals;
const ROWS = [
  { deal: 'Chai', price: 100 },
  { deal: 'Yoga', category: 'Wellness', price: 900 },
  { deal: 'Falls', business: 'Far Tours', category: 'Outdoor', metresAway: 9000 },
];
let shopper;

beforeAll(async () => void (shopper = (await shopperAmong(ROWS)).phone));

function Feed({ start }) {
  const [filters, setFilters] = useState({ ...DEFAULT_FILTERS, ...start });
  const onChange = (changes) => setFilters({ ...filters, ...changes });
  return <DealFeed filters={filters} onChange={onChange} map={{ isOpen: false }} />;
}

async function showFeed(filters = {}) {
  const phone = await signedInPhone(shopper);
  return { phone, ...renderOn(phone, <Feed start={filters} />) };
}

const heartOf = (headline) => screen.queryByLabelText(text.like(headline));
const shows = (...headlines) =>
  waitFor(() => expect(ROWS.map(({ deal }) => deal).filter(heartOf)).toEqual(headlines));

test('a filter from the sheet narrows the cards, and its chip takes it away', async () => {
  const { user } = await showFeed();
  await shows('Chai', 'Yoga');
  await user.click(screen.getByText(text.filters));
  await user.selectOptions(await screen.findByLabelText(text.category), 'Wellness');
  await user.keyboard('{Escape}');
  await shows('Yoga');

  await user.click(screen.getByLabelText(text.removeFilter('Wellness')));
  await shows('Chai', 'Yoga');
});

test('a price over the limit stays in its box with the reason, and filters nothing', async () => {
  const { user } = await showFeed();
  await user.click(screen.getByText(text.filters));
  const box = await screen.findByLabelText(text.maxPrice);
  await user.type(box, '600');
  await shows('Chai');

  await user.type(box, '00');
  expect(box).toHaveValue('60000');
  expect(box).toHaveAccessibleDescription(text.numberUpTo(formatNumber(MAX_PRICE_FILTER)));
  await shows('Chai', 'Yoga');
});

test('an empty feed offers a wider distance, which finds the deal', async () => {
  const { user } = await showFeed({ category: 'Outdoor' });
  await user.click(await screen.findByText(text.widen('12 km')));
  await shows('Falls');
});

test('a refused like empties the heart again, with a toast', async () => {
  const { phone, user } = await showFeed();
  await shows('Chai', 'Yoga');
  phone.line.refuse(setDealLiked);
  await user.click(heartOf('Chai'));
  await screen.findByText(text.likeFailed(REFUSAL));
  expect(heartOf('Chai')).toHaveAttribute('aria-pressed', 'false');

  await user.click(heartOf('Chai'));
  await waitFor(() => expect(heartOf('Chai')).toHaveAttribute('aria-pressed', 'true'));
});
