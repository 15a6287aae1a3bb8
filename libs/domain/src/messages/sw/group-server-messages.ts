import type { groupServerMessages as english } from '../group-server-messages';

export const groupServerMessages: typeof english = {
  groupNotFound: 'Kikundi hiki hakikupatikana.',
  voucherNotFound: 'Vocha hii haikupatikana.',
  refusals: {
    'deal-ended': 'Ofa hii imeisha.',
    'not-a-group-deal': 'Ofa hii ni ya mtu mmoja, kwa hivyo haina vikundi.',
    'sold-out': 'Ofa hii haijabaki ya kutosha.',
    'group-full': 'Kikundi hiki kimejaa.',
    'group-closed': 'Kikundi hiki kimefungwa.',
    'cannot-join': 'Huwezi kujiunga na kikundi hiki. Unaweza kuanzisha chako.',
    'confirm-email': 'Ofa hii ina idadi ndogo, kwa hivyo thibitisha barua pepe yako ili uipate.',
    'already-in-group': 'Tayari uko kwenye kikundi kilicho wazi cha ofa hii. Ondoka humo kwanza.',
    'already-claimed': 'Ofa hii ni vocha moja kwa kila mnunuzi, nawe umeshapata yako.',
    'already-redeemed': 'Vocha hii imeshatumika.',
    'voucher-closed': 'Vocha hii imeisha muda au imeghairiwa.',
  },
  mailboxUsed:
    'Ofa hii ni vocha moja kwa kila mnunuzi, na akaunti nyingine ya barua pepe yako imeshaipata.',
  priceChanged: (price) => `Bei imepanda hadi ${price}, kwa hivyo hakuna kilichochukuliwa.`,
  complete: {
    title: (business) => `Kikundi chako kwa ${business} kimejaa`,
    content: (headline, price) => `Vocha yako ya ${headline} iko tayari, kwa ${price}.`,
  },
  expired: {
    title: (business) => `Muda wa kikundi chako kwa ${business} umeisha`,
    content: (headline) =>
      `Kikundi cha ${headline} hakikujaa. Hudaiwi chochote, na unaweza kuanzisha kipya ofa ikiwa bado ipo.`,
  },
  dealEnded: {
    title: (business) => `Ofa ya ${business} imeisha`,
    content: (headline) => `${headline} iliisha kabla kikundi chako hakijajaa. Hudaiwi chochote.`,
  },
  dealHidden: {
    title: (business) => `Ofa ya ${business} imeondolewa`,
    content: (headline) =>
      `${headline} iliondolewa kabla kikundi chako hakijajaa. Hudaiwi chochote.`,
  },
  withdrawn: {
    title: (business) => `Ofa ya ${business} imefutwa`,
    voucher: (headline, reason) => `Vocha yako ya ${headline} imeghairiwa. Sababu: ${reason}`,
    group: (headline, reason) => `Kikundi chako cha ${headline} kimeghairiwa. Sababu: ${reason}`,
  },
  completeMail: {
    subject: 'Kikundi chako kimejaa, na vocha yako iko tayari',
    text: (voucher) =>
      `Vocha yako iko hapa:\n\n${voucher.link}\n\n${voucher.headline}\n${voucher.business}\nMsimbo: ${voucher.code}\n\nUnalipa biashara ${voucher.price} papo hapo. Synchronia haipokei pesa.\n`,
  },
};
