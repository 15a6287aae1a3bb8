import type { Messages } from '../en/catalogue';
export const community: Messages['community'] = {
  title: 'Jumuiya',
  prompt: 'Chagua mtu uone wasifu wake',
  empty: 'Bado hakuna mtu mwingine ndani ya km 50. Jaribu eneo jingine.',
  noLocation: 'Hatuwezi kuonyesha watu walio karibu bila kujua mahali ulipo.',
  online: 'Mtandaoni',
  verified: 'Amethibitishwa',
  away: (distance) => `Umbali wa takriban ${distance}`,
  downloadApp: 'Pakua programu upate huduma zaidi',
  yourLocationOff: 'Mahali ulipo hapajulikani',
};

export const reportReasons = {
  scam: 'Utapeli au ughushi',
  offensive: 'Matusi au unyanyasaji',
  misleading: 'Si kweli au inapotosha',
  spam: 'Ujumbe taka',
  other: 'Jambo jingine',
};

export const safety: Messages['safety'] = {
  report: { user: 'Ripoti mtu huyu', review: 'Ripoti maoni haya', deal: 'Ripoti ofa hii' },
  reportReviewBy: (username) => `Ripoti maoni ya ${username}`,
  reason: 'Kuna tatizo gani?',
  reasons: reportReasons,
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
