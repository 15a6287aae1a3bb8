import type { groups as english } from '../groups';

export const groups: typeof english = {
  myDeals: 'Ofa zangu',
  payOnTheSpot: 'Unalipa biashara papo hapo. Synchronia haipokei pesa.',
  inGroupOf: (size) => `Kila mmoja, katika kikundi cha ${size}`,
  alone: 'Ukiwa peke yako',
  start: 'Anzisha kikundi',
  startAgain: 'Anzisha kikundi kipya',
  seeMine: 'Ona kikundi chako',
  join: 'Jiunge na kikundi hiki',
  leave: 'Ondoka kwenye kikundi',
  openGroups: 'Vikundi vilivyo wazi',
  stockLeft: (count) => {
    if (!count) return 'Zimeisha';
    return count === 1 ? 'Imebaki 1 tu' : `Zimebaki ${count} tu`;
  },
  seatsTaken: (taken, of) =>
    `Nafasi ${taken} kati ya ${of} ${taken === 1 ? 'imechukuliwa' : 'zimechukuliwa'}`,
  seatsFree: (count) => `Nafasi ${count} ${count === 1 ? 'imebaki' : 'zimebaki'}`,
  timeLeft: 'Muda uliobaki',
  each: (price) => `${price} kila mmoja`,
  insteadOf: (price) => `badala ya ${price} ukiwa peke yako`,
  statuses: {
    open: 'Kiko wazi',
    complete: 'Kimejaa',
    expired: 'Muda umeisha',
    cancelled: 'Kimeghairiwa',
  },
  howItWorks: 'Nafasi ya mwisho ikichukuliwa, kila mmoja hupata vocha kwa bei hii.',
  complete: 'Kikundi kimejaa, na vocha yako iko tayari.',
  completeWithoutYou: 'Kikundi hiki kimejaa.',
  expired: 'Muda uliisha kabla kikundi hakijajaa. Hakuna anayedaiwa.',
  cancelled: 'Kila mtu ameondoka kwenye kikundi hiki.',
  seeDeal: 'Ona ofa',
  inviteTitle: 'Alika marafiki',
  inviteWhatsApp: 'Alika kwa WhatsApp',
  invitation: (headline, business, price) =>
    `Jiunge na kikundi changu cha ${headline} kwa ${business}. Kila mmoja analipa ${price}.`,
  invited: 'Umealikwa kwenye kikundi',
  signUpToJoin: 'Jisajili ili ujiunge',
  signUpToStart: 'Jisajili uanzishe chako',
  haveAccount: 'Nina akaunti',
  yourGroups: 'Vikundi',
  noGroups: 'Bado huko kwenye kikundi chochote. Anzisha kimoja kwenye ofa yoyote ya kikundi.',
  nearby: 'Vikundi vilivyo wazi karibu nawe',
};
