import { formatNumber } from '../../formatting/format-number';
import type { favorites as english } from '../favorites';

export const favorites: typeof english = {
  title: 'Vipendwa',
  count: (count) => (count === 1 ? 'Kipendwa 1' : `Vipendwa ${formatNumber(count)}`),
  matches: (count, total) =>
    `${total}: ${formatNumber(count)} ${count === 1 ? 'kimepatikana' : 'vimepatikana'}`,
  search: 'Tafuta kwenye vipendwa vyako',
  empty: 'Ofa unazozipenda zitaonekana hapa',
  prompt: 'Bofya kipendwa upande wa kulia ili ukione',
  noMatch: 'Hakuna kipendwa chenye neno hilo kwenye kichwa chake.',
  clearSearch: 'Futa utafutaji',
};
