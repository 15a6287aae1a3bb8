import type { visitors as english } from '../en/visitors';

export const visitors: typeof english = {
  dealsIn: (area) => `Ofa za ${area}`,
  categoryIn: (category, area) => `${category}: ofa za ${area}`,
  search: 'Tafuta ofa na biashara',
  categories: 'Aina za ofa',
  otherAreas: 'Ofa za maeneo mengine',
  allDeals: 'Ofa zote',
  liveDeals: (area) => `Ofa zilizopo ${area} sasa`,
  privacy: 'Faragha',
  why: {
    like: 'Unahitaji akaunti ili kuweka ofa hii kwenye vipendwa vyako:',
    claim: 'Unahitaji akaunti ili kupata vocha yako ya:',
    start: 'Unahitaji akaunti ili kuanzisha kikundi cha:',
    join: 'Unahitaji akaunti ili kuchukua nafasi yako katika:',
    follow: 'Unahitaji akaunti ili kujulishwa ofa mpya za:',
  },
  thenDone: 'Tutakukamilishia hilo mara tu ukimaliza.',
};
