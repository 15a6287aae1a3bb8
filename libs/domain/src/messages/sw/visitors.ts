import type { visitors as english } from '../en/visitors';

export const visitors: typeof english = {
  dealsIn: (area, category) => (category ? `${category}: ofa za ${area}` : `Ofa za ${area}`),
  categories: 'Aina za ofa',
  otherAreas: 'Ofa za maeneo mengine',
  liveDeals: 'Ofa zilizopo sasa',
  areas: 'Tazama kwa eneo',
  why: {
    like: 'Unahitaji akaunti ili kuweka ofa hii kwenye vipendwa vyako:',
    claim: 'Unahitaji akaunti ili kupata vocha yako ya:',
    start: 'Unahitaji akaunti ili kuanzisha kikundi cha:',
    join: 'Unahitaji akaunti ili kuchukua nafasi yako katika:',
    follow: 'Unahitaji akaunti ili kujulishwa ofa mpya za:',
  },
  thenDone: 'Tutakukamilishia hilo mara tu ukimaliza.',
};
