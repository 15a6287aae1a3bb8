import type * as english from '../../en/business/figures';

const measures = {
  revenue: 'Shilingi',
  redeemed: 'Zilizotumika',
  claimed: 'Zilizochukuliwa',
  views: 'Waliotazama',
};

export const figures: typeof english.figures = {
  title: 'Je, inalipa?',
  measures,
  meanings: {
    revenue: 'Kiasi ambacho vocha zilizotumika zilisema utoze.',
    redeemed: 'Vocha ambazo zilitumika.',
    claimed: 'Vocha ambazo wateja walichukua.',
    views: 'Wateja waliofungua ofa, kila mmoja akihesabiwa mara moja kwa siku.',
  },
  chooseMeasure: 'Kinachoonyeshwa kwenye chati',
  earlier: 'Wiki iliyotangulia',
  later: 'Wiki iliyofuata',
  thisWeek: 'Wiki hii',
  weekBefore: 'Wiki iliyotangulia',
  up: (amount) => `Juu kwa ${amount}`,
  down: (amount) => `Chini kwa ${amount}`,
  same: 'Hakuna badiliko',
  against: 'Ikilinganishwa na wiki iliyotangulia',
  weekdays: ['Jpili', 'Jtatu', 'Jnne', 'Jtano', 'Alh', 'Iju', 'Jmosi'],
  byDay: (measure) => `${measure} kwa siku`,
  byDeal: (measure) => `${measure} kwa ofa`,
  bar: (name, value, before) => `${name}: ${value}. Wiki iliyotangulia: ${before}.`,
  before: (value) => `${value} wiki iliyotangulia`,
  nothing: 'Hakuna kitu wiki hii wala iliyotangulia. Takwimu huanza wateja wanapofungua ofa zako.',
  showAll: (count) => `Onyesha ofa zote ${count}`,
  csv: {
    title: 'Vocha zilizotumika, kwa lahajedwali',
    hint: 'Mstari mmoja kwa kila vocha iliyotumika. Jina la mteja halimo.',
    from: 'Kuanzia',
    to: 'Hadi',
    download: 'Pakua CSV',
    chooseDays: 'Chagua siku ya kwanza na ya mwisho.',
    none: 'Hakuna vocha iliyotumika siku hizo.',
    columns: ['Siku', 'Saa', 'Ofa', 'Kumbukumbu', 'Kiasi (KSH)', 'Msimbo', 'Aliyeikubali', 'Kifaa'],
    by: { shopper: 'Mteja alitelezesha', key: 'API', device: 'Kaunta' },
  },
};

export const figuresServer: typeof english.figuresServer = {
  notADay: (field) => `${field} lazima iwe siku, iliyoandikwa kama 2031-01-31`,
  backwards: (from, to) => `Siku ya kwanza, ${from}, iko baada ya siku ya mwisho, ${to}`,
  tooManyDays: (max) => `Chagua siku zisizozidi ${max}`,
  tooManyRedemptions: (max) => `Siku hizo zina zaidi ya vocha ${max} zilizotumika. Punguza siku.`,
  mail: {
    subject: (business) => `Wiki yako katika ${business}`,
    opening: (business, from, to) => `${business} kwenye Synchronia, kuanzia ${from} hadi ${to}:`,
    measures,
    line: (measure, value, before) => `${measure}: ${value} (wiki iliyotangulia: ${before})`,
    best: (headline) => `Ofa yako bora: ${headline}`,
    more: (link) => `Kwa siku na kwa ofa: ${link}`,
    stop: (link) =>
      `Ili kusitisha barua hii, fungua Timu na uzime “Takwimu za wiki kwa barua pepe”: ${link}`,
  },
};
