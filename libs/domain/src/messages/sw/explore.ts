import type { explore as english } from '../explore';

export const explore: typeof english = {
  title: 'Gundua',
  search: 'Tafuta chochote hapa',
  clear: 'Futa utafutaji',
  suggestions: 'Mapendekezo ya utafutaji',
  soloPromo: 'Ofa ya mtu mmoja',
  groupPromo: 'Ofa ya kikundi',
  businesses: 'Biashara',
  moreBusinesses: 'Biashara zaidi',
  fewerBusinesses: 'Biashara chache',
  peopleAndDeals: 'Watu na ofa',
  found: 'Matokeo yako hapa chini',
  foundNothing: 'Hakuna matokeo',
  recent: 'Ulivyotafuta karibuni',
  clearRecent: 'Futa ulivyotafuta karibuni',
  onlyNearby: (distance) => `Ndani ya ${distance} pekee`,
  noneNearby: 'Hakuna kilichopatikana katika eneo hili.',
  searchEverywhere: 'Tafuta kila mahali',
  browse: 'Vinjari vyote',
  noMatch: (keyword) =>
    `Hakuna kinacholingana na “${keyword}”. Jaribu neno jingine, au maneno machache.`,
  empty: 'Bado hakuna cha kugundua. Angalia tena hivi karibuni.',
};
