import type { safety as english } from '../safety';

export const safety: typeof english = {
  report: { user: 'Ripoti mtu huyu', review: 'Ripoti maoni haya', deal: 'Ripoti ofa hii' },
  reportReviewBy: (username) => `Ripoti maoni ya ${username}`,
  reason: 'Kuna tatizo gani?',
  reasons: {
    scam: 'Utapeli au ughushi',
    offensive: 'Matusi au unyanyasaji',
    misleading: 'Si kweli au inapotosha',
    spam: 'Ujumbe taka',
    other: 'Jambo jingine',
  },
  reasonRequired: 'Chagua sababu',
  details: 'Tueleze zaidi (si lazima)',
  confidential: 'Ni timu ya Synchronia pekee inayoona aliyetuma ripoti.',
  send: 'Tuma ripoti',
  sent: 'Asante. Ripoti yako imetumwa.',
  block: 'Zuia',
  blockWriter: 'Mzuie mwandishi',
  blocked: (username) => `Umemzuia ${username}`,
  blockedToast: (username) => `Umemzuia ${username}. Unaweza kutendua kwenye wasifu wako.`,
  blockEffect: 'Hamtaonana tena kwenye jumuiya, utafutaji wala maoni. Hataambiwa.',
  unblock: 'Ondoa kizuizi',
  unblockPerson: (username) => `Ondoa kizuizi kwa ${username}`,
  unblocked: (username) => `Umeondoa kizuizi kwa ${username}.`,
  blockedPeople: 'Watu uliowazuia',
  noneBlocked: 'Hujamzuia mtu yeyote.',
};
