import { formatNumber } from '../../../formatting/format-number';
import type { faults as english } from '../../en/business/faults';
import { businesses } from '../businesses';

const TITLES: Record<string, string | undefined> = {
  business: 'jina la biashara',
  city: 'mji',
  address: 'anwani',
  landmark: 'alama ya mahali',
  whatsapp: 'WhatsApp',
  hours: 'saa za kazi',
  logo: 'nembo',
  cover: 'picha ya jalada',
  deal: 'kichwa cha ofa',
  category: 'aina',
  description: 'maelezo',
  conditions: 'masharti',
  valid: 'saa za kutumia vocha',
  price: 'bei',
  regular_price: 'bei ya kawaida',
  price_per_participant: 'bei ya kila mtu',
  stock: 'idadi',
  starts: 'siku ya kwanza',
  ends: 'siku ya mwisho',
  image: 'picha',
  images: 'picha',
  number: 'nambari',
  account: 'akaunti',
};

// Each verb below agrees with "sehemu", whatever the class of the field's own noun.
const subject = (title: string) => `Sehemu ya ${TITLES[title] ?? title}`;
const { weekdays } = businesses;

export const faults: typeof english = {
  about: (title, reason) => `${subject(title)} ${reason}`,
  aboutValue: (title, quoted, reason) => `${subject(title)} (${quoted}) ${reason}`,
  missing: 'inahitajika',
  headlineMissing: 'Kichwa cha ofa kinahitajika',
  nameMissing: 'Jina la biashara linahitajika',
  tooLong: (max) => `inazidi herufi ${formatNumber(max)}`,
  notText: 'ina alama ambayo si maandishi',
  tooDear: 'imefika bilioni kumi au zaidi',
  partOfCent: 'ina kiasi kidogo kuliko senti moja',
  tooMany: 'inazidi bilioni moja',
  tooManyPictures: (max) => `ina zaidi ya picha ${max}`,
  notHttps: 'si anwani ya https',
  notYourPicture: 'si anwani ya https wala picha ya aina hii uliyopakia',
  notUploaded: 'si picha ya aina hii uliyopakia',
  notACategory: (categories) => `si mojawapo ya ${categories}`,
  shortened: 'imefupishwa na lahajedwali, na huenda imepoteza tarakimu: iandike upya',

  outsideRegion: (position, regions) => `${position} iko nje ya eneo tunalohudumia (${regions})`,
  looksSwapped: ': latitudo na longitudo zinaonekana kubadilishana',
  twin: (id, metres) => `Biashara ${id} ina jina hilo, ndani ya mita ${metres}`,
  needsRef: (count) => `Ofa ${count} zina kichwa hiki, kwa hiyo hii inahitaji ref`,

  groupSize: (size, max) => `Idadi ya watu ni ${size}, na inafaa kuwa 1 hadi ${max}`,
  groupNeedsPrice: 'Ofa ya kikundi inahitaji bei ya kila mtu',
  priceNeedsGroup: (max) => `Bei ya kila mtu inahitaji kikundi cha watu 2 hadi ${max}`,
  groupCostsMore: 'inazidi bei ya mtu peke yake',
  regularCostsLess: 'iko chini ya bei ya ofa',
  startsAfterEnd: (starts, ends) => `Ofa inaanza ${starts}, baada ya kuisha ${ends}`,
  hasEnded: (ends) => `Ofa iliisha ${ends}, kwa hiyo wanunuzi hawataiona`,
  neverValid: (starts, ends) =>
    `Saa za kutumia vocha haziangukii kati ya ${starts} na ${ends}, kwa hiyo hakuna vocha ingetumika`,
  noLongerValid: (ends) =>
    `Saa za kutumia vocha hazifiki tena kabla ofa kuisha ${ends}, kwa hiyo hakuna vocha ingetumika`,

  notADay: 'si tarehe kama 2031-01-31 au 31/01/2031',
  wrongWeekday: 'haiangukii siku hiyo ya juma',
  monthFirst: 'imeanza na mwezi badala ya siku',
  dayNumber: (day) => `ni nambari ya siku ya lahajedwali, na imesomwa kama ${day}`,
  hasTime: (day) => `ina saa, na imesomwa kama siku nzima ya ${day}`,
  firstNumberTaken: (number) => `ina zaidi ya nambari moja, ya kwanza ikiwa ${number}`,
  notMobile: 'si nambari ya simu ya mkononi ya Kenya',
  severalNumbers: 'ina zaidi ya nambari moja',

  notWeekly: 'si ratiba ya juma kama "Mo-Fr 08:00-17:00; Sa 09:00-13:00"',
  notValidHours: 'si siku au saa kama "Jumamosi pekee" au "Mon-Fri 2pm-5pm"',
  validHolidays: 'inataja sikukuu, ambazo kaunta haizijui: ziandike kwenye masharti',
  noValidTime: 'haiachi wakati wowote wa kutumia vocha',
  dayTwice: (day) =>
    `inataja ${weekdays[day]} mara mbili: weka ";" kabla ya siku yenye saa tofauti`,
  overlapping: (day) => `ina saa zinazoingiliana siku ya ${weekdays[day]}`,
  closedAndOpen: (day) => `inasema ${weekdays[day]} kumefungwa na pia kumefunguliwa`,
  notASpan: (day) => `inahitaji mwanzo na mwisho kama 08:00 na 17:30 siku ya ${weekdays[day]}`,
  tooManySpans: 'ina vipindi vingi mno',
  overADay: (span) => `ina ${span}, muda unaozidi saa 24`,
  noonOrMidnight: 'inaisha 12:00, ambayo yaweza kuwa adhuhuri au usiku wa manane',
  unclearHalf: (span) => `ina ${span}, ambayo yaweza kuwa asubuhi au alasiri`,
  withoutHolidays: 'imesomwa bila sikukuu zake',
  throughTheNight: 'huenda inaisha alasiri au ni usiku kucha (andika 17:00, 5pm au 5am)',
};
