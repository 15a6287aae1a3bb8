import type * as en from '../../en/meeting/conversations';

export const conversations: typeof en.conversations = {};

export const conversationsServer: typeof en.conversationsServer = {
  notFound: 'Mazungumzo haya hayapatikani',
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
