import type * as en from '../../en/meeting/conversations';

export const conversations: typeof en.conversations = {
  title: 'Jumbe',
  empty: 'Bado hakuna mazungumzo. Mwandikie rafiki, au jiunge na mpango kwa jina lako.',
  findFriends: 'Tafuta marafiki',
  prompt: 'Chagua mazungumzo. Marafiki na walio katika mipango yako pekee wanaweza kukuandikia.',
  unread: (count) => (count === 1 ? '1 haujasomwa' : `${count} hazijasomwa`),
  noMessages: 'Bado hakuna ujumbe',
  you: 'Wewe',
  cards: { deal: 'Ofa', group: 'Mwaliko' },
  conversation: 'Mazungumzo',
  seePlan: 'Tazama mpango',
  seeProfile: 'Tazama wasifu',
  history: 'Historia ya jumbe',
  start: {
    pair: 'Msalimie, au mtumie ofa kutoka ukurasa wake.',
    group: 'Kubalianeni hapa. Kila anayejiunga kwa jina anaweza kusoma yote.',
  },
  needsConnection: 'Jumbe za awali zinahitaji mtandao. Unachoandika kitatumwa ukirudi.',
  today: 'Leo',
  yesterday: 'Jana',
  toLatest: 'Nenda kwa ujumbe wa mwisho',
  write: 'Andika ujumbe',
  send: 'Tuma',
  tooLong: (over, limit) => `Ujumbe hauzidi herufi ${limit}. Punguza ${over}.`,
  confirmFirst: 'Thibitisha barua pepe yako ili kutuma jumbe.',
  refusals: {
    'not-friends': 'Ninyi si marafiki tena, kwa hivyo mazungumzo haya yanasomwa tu.',
    'conversation-closed': 'Mpango huu umekwisha, kwa hivyo mazungumzo yake yanasomwa tu.',
  },
  waiting: 'Unasubiri',
  notSent: 'Haujatumwa',
  tryAgain: 'Jaribu tena',
  discard: 'Futa',
  caution:
    'Tahadhari: hakuna anayemlipa mwanachama mwenzake. Unailipa biashara, pale pale. Ripoti yeyote anayekuomba pesa.',
  card: {
    gone: { deal: 'Ofa hii haipatikani tena', group: 'Mpango huu haupatikani tena' },
    over: { deal: 'Imeisha', group: 'Umefungwa' },
    each: 'kila mtu',
    seatsLeft: (count) =>
      count === 0 ? 'Umejaa' : count === 1 ? 'Nafasi 1 imebaki' : `Nafasi ${count} zimebaki`,
  },
  menu: {
    open: (name) => `Ripoti au mzuie ${name}`,
    title: (name) => `Ujumbe kutoka kwa ${name}`,
    report: 'Ripoti ujumbe huu',
    reportLast: 'Ripoti ujumbe wa mwisho',
    shared: 'Timu ya Synchronia itauona, pamoja na hadi jumbe tatu kabla na baada yake.',
    block: (name) => `Mzuie ${name}`,
    blockQuestion:
      'Ukimzuia, jumbe zake zinafichwa na mazungumzo yenu yanaisha, kwa hivyo ripoti huu kwanza ikiwa ni wa matusi. Haambiwi.',
    reportAndBlock: 'Ripoti, kisha mzuie',
    onlyBlock: 'Mzuie bila kuripoti',
  },
  message: 'Ujumbe',
  messageFriend: 'Tuma ujumbe',
  share: {
    open: { deal: 'Mtumie rafiki', group: 'Alika marafiki' },
    noFriends: 'Marafiki unaowaongeza wataonekana hapa.',
    sendTo: (name) => `Mtumie ${name}`,
    sent: 'Imetumwa',
  },
};

export const conversationsServer: typeof en.conversationsServer = {
  notFound: 'Mazungumzo haya hayapatikani',
  messageNotFound: 'Ujumbe huu haupatikani',
  refusals: {
    'not-friends': 'Marafiki pekee ndio wanaoweza kutumiana ujumbe',
    'conversation-closed': 'Mpango huu umekwisha, kwa hivyo mazungumzo yake yanasomwa tu',
  },
  empty: 'Andika ujumbe, au chagua ofa ya kutuma',
  oneCard: 'Tuma ofa au kikundi, si vyote viwili',
  tooMany: (limit) => `Unaweza kutuma jumbe ${limit} kwa dakika. Subiri kidogo.`,
  notice: {
    inGroup: (name, headline) => `${name} katika “${headline}”`,
    content: 'Ametuma ujumbe mpya.',
  },
};
