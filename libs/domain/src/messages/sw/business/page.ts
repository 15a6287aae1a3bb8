import type { Mpesa } from '../../../businesses/mpesa';
import { listingLimits } from '../../../partner/listing-limits';
import type * as english from '../../en/business/page';

const mpesaKinds = { till: 'Till', paybill: 'Paybill', pochi: 'Pochi la Biashara' };

const mpesaText = (mpesa: Mpesa | null) =>
  mpesa
    ? `${mpesaKinds[mpesa.kind]} ${mpesa.number}${mpesa.account && `, akaunti ${mpesa.account}`}`
    : 'Hakuna';

const whoText = (by: string, device: string) =>
  `${by || 'mmiliki'}${device && ` kwenye ${device}`}`;

export const page: typeof english.page = {};

export const pageServer: typeof english.pageServer = {
  badNumber: {
    till: 'Nambari ya Till ina tarakimu 5 hadi 7',
    paybill: 'Nambari ya Paybill ina tarakimu 5 hadi 7',
    pochi: 'Pochi hutumia nambari moja ya simu ya Kenya, kama 0712 345 678',
  },
  badAccount: `Paybill inahitaji akaunti yenye herufi, tarakimu au alama za kawaida 1 hadi ${listingLimits.accountLength}`,
  mpesaMail: {
    subject: (business) => `Maelezo ya M-Pesa ya ${business} yamebadilishwa`,
    text: (change) =>
      `Maelezo ya M-Pesa ambayo wanunuzi huona kwenye vocha za ${change.business} yalibadilishwa ${change.moment} (saa za Nairobi), na ${whoText(change.by, change.device)}.\n\nAwali: ${mpesaText(change.before)}\nSasa: ${mpesaText(change.after)}\n\nIkiwa hukutarajia hili, ondoa kifaa hicho hapa mara moja, kisha urekebishe maelezo:\n\n${change.teamLink}\n`,
  },
};
