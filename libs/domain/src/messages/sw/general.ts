import type { general as english } from '../general';

export const general: typeof english = {
  language: 'sw',
  dateLocale: 'sw-KE',
  chooseLanguage: 'Lugha',
  productName: 'Synchronia',
  pageTitle: (page) => `${page} · Synchronia`,
  back: 'Rudi',
  notFound: 'Haikupatikana',
  close: 'Funga',
  dismiss: 'Ondoa',
  loadingMore: 'Inapakia zaidi',
  position: (position, count) => `${position} kati ya ${count}`,
  retry: 'Jaribu tena',
  loading: 'Inapakia',
  previous: 'Iliyotangulia',
  next: 'Inayofuata',
  networkFailure: 'Hatukuweza kufikia Synchronia. Angalia mtandao wako kisha ujaribu tena.',
  resultUnknown:
    'Hakuna jibu lililokuja, kwa hivyo hatujui kama imefaulu. Ni salama kujaribu tena.',
  serverFailure: (status) => `Seva haikuweza kujibu (hitilafu ${status}). Jaribu tena.`,
  notFoundTitle: 'Ukurasa haukupatikana',
  notFoundText: 'Hakuna kitu kwenye anwani hii. Huenda kiungo ni cha zamani au kimeandikwa vibaya.',
  crashTitle: 'Hitilafu imetokea',
  crashText: 'Skrini hii haikuweza kuonyeshwa. Kupakia upya kwa kawaida hutatua tatizo.',
  reload: 'Pakia upya',
  goHome: 'Ona ofa karibu nawe',
};
