import type { businesses as english } from '../businesses';

export const businesses: typeof english = {
  tabs: { business: 'Biashara', reviews: 'Maoni' },
  tabsLabel: 'Kuhusu biashara hii',
  directions: 'Maelekezo',
  whatsapp: 'WhatsApp',
  hours: 'Saa za huduma',
  hoursNotListed: 'Saa hazijaorodheshwa',
  weekdays: {
    Monday: 'Jumatatu',
    Tuesday: 'Jumanne',
    Wednesday: 'Jumatano',
    Thursday: 'Alhamisi',
    Friday: 'Ijumaa',
    Saturday: 'Jumamosi',
    Sunday: 'Jumapili',
  },
  closedOn: (day) => `Hufungwa ${day}`,
  span: (start, end) => `${start} hadi ${end}`,
  openNow: 'Imefunguliwa sasa',
  closedNow: 'Imefungwa sasa',
  removed: 'Biashara hii haipo tena kwenye Synchronia.',
  deals: 'Ofa',
  noDeals: 'Biashara hii haina ofa kwa sasa.',
  noMatchingDeals: 'Hakuna ofa yake inayolingana na vichujio hivi.',
};
