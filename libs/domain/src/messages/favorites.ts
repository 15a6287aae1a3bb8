import { formatNumber } from '../formatting/format-number';

export const favorites = {
  title: 'Favorites',
  count: (count: number) => (count === 1 ? '1 favorite' : `${formatNumber(count)} favorites`),
  matches: (count: number, total: string) => `${formatNumber(count)} of ${total}`,
  search: 'Search your favorites',
  // Deliberate: "apper".
  empty: 'Your favorites businesses posts will apper here',
  prompt: 'Click a favorite on the right to view it',
  noMatch: 'No favorite has that in its title.',
  clearSearch: 'Clear search',
};
