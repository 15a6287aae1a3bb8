import type { map as english } from '../map';

export const map: typeof english = {
  title: 'Ramani ya ofa',
  keys: 'Vitufe vya mishale husogeza ramani, + na - hukuza na kupunguza, na Tab huenda kwenye alama.',
  zoomIn: 'Kuza',
  zoomOut: 'Punguza',
  showRadius: 'Onyesha eneo lote la utafutaji',
  searchHere: 'Tafuta eneo hili',
  loadTiles: 'Pakia mitaa (hutumia data)',
  pin: (price, headline) => `${price}: ${headline}`,
  cluster: (count, price) => `Ofa ${count} kuanzia ${price}`,
  dealsHere: 'Ofa za mahali hapa',
  nothingHere: 'Ofa hizi hazipatikani tena.',
  loading: 'Inatafuta ofa…',
  inView: (count, shown) => {
    if (!count) return 'Hakuna ofa inayoonekana';
    return count === 1 ? 'Ofa 1 inaonekana' : `Ofa ${shown} zinaonekana`;
  },
};
