import type * as english from '../../en/business/applications';

export const applications: typeof english.applications = {
  title: 'Sajili biashara yako',
  lead: 'Tuambie uko wapi. Tukishaikagua, tutakutumia kiungo kwa barua pepe ili uweke ofa yako ya kwanza.',
  name: 'Jina la biashara',
  trade: 'Aina ya biashara',
  chooseTrade: 'Chagua inayokaribia',
  where: 'Iko wapi?',
  iAmHere: 'Niko hapa',
  locating: 'Tunakutafuta…',
  locationFailed: 'Hatukuweza kujua ulipo. Chagua mji wako, kisha usogeze ramani.',
  town: 'Mji au mtaa ulio karibu',
  chooseTown: 'Chagua mmoja',
  map: 'Ramani. Isogeze kwa vitufe vya mishale hadi alama iwe kwenye biashara yako.',
  mapHint: 'Sogeza ramani hadi alama iwe mlangoni pako.',
  noStreetsHint:
    'Ramani hii haionyeshi barabara. "Niko hapa" ni sahihi ukiwa kwenye biashara yako.',
  zoomIn: 'Kuza',
  zoomOut: 'Punguza',
  pinAt: (position) => `Alama yako: ${position}`,
  from: (distance, town) => `${distance} kutoka ${town}`,
  pinMissing: 'Gusa "Niko hapa", au chagua mji wako kisha uweke alama',
  address: 'Anwani',
  addressHint: 'Jengo, barabara na ghorofa, jinsi ungemweleza mteja.',
  phone: 'Simu',
  phoneHint: 'Wateja wataiona, na wanaweza kukuandikia WhatsApp.',
  email: 'Barua pepe',
  emailHint: 'Kiungo chako cha kuingia kitatumwa hapa. Wateja hawaioni.',
  twinsTitle: 'Je, biashara yako imeshasajiliwa?',
  twinsLead: 'Kama mojawapo ni yako, idai ubaki na maoni na wafuasi wake.',
  away: (distance) => `${distance} kutoka kwa alama`,
  claim: (name) => `${name} ni yangu`,
  claimNone: 'Hakuna iliyo yangu',
  send: 'Tuma ombi',
  sentTitle: 'Ombi limetumwa',
  sentText: (name, email) =>
    `Tutakagua ${name} kisha tuandike kwa ${email}. Wateja hawaoni chochote hadi wakati huo.`,
  sendAnother: 'Sajili tawi lingine',
  trades: {
    'Culture - Arts': 'Utamaduni na sanaa',
    'Fine Dining': 'Mkahawa',
    Fitness: 'Gym au mazoezi',
    'Fun - Games': 'Burudani na michezo',
    Nightlife: 'Baa au starehe za usiku',
    Outdoor: 'Shughuli za nje',
    Photography: 'Upigaji picha',
    Treats: 'Kahawa, keki au vitamu',
    'Travel - Tours': 'Safari na ziara',
    Wellness: 'Saluni, spa au afya',
  },
};

export const applicationsServer: typeof english.applicationsServer = {
  notMobile: 'Weka nambari moja ya simu ya Kenya, kama 0712 345 678',
  pinOutside: 'Alama hii iko nje ya eneo tunalohudumia',
  claimedIsGone: 'Biashara inayodaiwa haiko tena kwenye orodha',
  tooManyFromHere: (minutes) =>
    `Maombi mengi mno yametoka kwenye mtandao wako. Jaribu tena baada ya dakika ${minutes}.`,
  tooManyWaiting: (count) =>
    `Barua pepe hii tayari ina maombi ${count} yanayosubiri. Tutayajibu hayo kwanza.`,
  already: {
    approved: 'Ombi hili limeshakubaliwa.',
    declined: 'Ombi hili limeshakataliwa.',
  },
  hasOwner: (name) => `${name} tayari ina mmiliki. Thibitisha dai naye kabla ya kuongeza mwingine.`,
  declinedMail: (name, reason, url) => ({
    subject: 'Ombi lako kwa Synchronia',
    text: `Hatukuweza kusajili ${name} kwenye Synchronia.\n\n${reason && `Sababu: ${reason}\n\n`}Karibu utume ombi tena: ${url}\n`,
  }),
};
