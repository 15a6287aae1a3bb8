import type { shell as english } from '../shell';

export const shell: typeof english = {
  home: 'Mwanzo',
  explore: 'Gundua',
  favorites: 'Vipendwa',
  myDeals: 'Ofa zangu',
  community: 'Jumuiya',
  notifications: 'Arifa',
  profile: 'Wasifu',
  logOut: 'Toka',
  openMenu: 'Fungua menyu',
  sidebar: 'Utepe wa pembeni',
  bottomBar: 'Sehemu kuu',
  skipToContent: 'Ruka hadi maudhui',
  demoNotice: 'Hili ni onyesho: ofa na watu wake ni wa kubuni.',
};
