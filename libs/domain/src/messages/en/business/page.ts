import type { Mpesa } from '../../../businesses/mpesa';
import { listingLimits } from '../../../partner/listing-limits';

const mpesaKinds = { till: 'Till', paybill: 'Paybill', pochi: 'Pochi la Biashara' };

const mpesaText = (mpesa: Mpesa | null) =>
  mpesa
    ? `${mpesaKinds[mpesa.kind]} ${mpesa.number}${mpesa.account && `, account ${mpesa.account}`}`
    : 'None';

const whoText = (by: string, device: string) => `${by || 'an owner'}${device && ` on ${device}`}`;

export const page = {};

export const pageServer = {
  badNumber: {
    till: 'A Till number has 5 to 7 digits',
    paybill: 'A Paybill number has 5 to 7 digits',
    pochi: 'Pochi uses one Kenyan mobile number, such as 0712 345 678',
  },
  badAccount: `A Paybill needs an account of 1 to ${listingLimits.accountLength} plain letters, digits or marks`,
  mpesaMail: {
    subject: (business: string) => `The M-Pesa details of ${business} were changed`,
    text: (
      change: Record<'business' | 'by' | 'device' | 'moment' | 'teamLink', string> &
        Record<'before' | 'after', Mpesa | null>,
    ) =>
      `The M-Pesa details that shoppers see on the vouchers of ${change.business} were changed on ${change.moment} (Nairobi time), by ${whoText(change.by, change.device)}.\n\nBefore: ${mpesaText(change.before)}\nNow: ${mpesaText(change.after)}\n\nIf you did not expect this, sign that device out here at once, and then put the details right:\n\n${change.teamLink}\n`,
  },
};
