import type { Mpesa } from '../../../businesses/mpesa';
import { listingLimits } from '../../../partner/listing-limits';

const mpesaKinds = { till: 'Till', paybill: 'Paybill', pochi: 'Pochi la Biashara' };

const mpesaText = (mpesa: Mpesa | null) =>
  mpesa
    ? `${mpesaKinds[mpesa.kind]} ${mpesa.number}${mpesa.account && `, account ${mpesa.account}`}`
    : 'None';

const whoText = (by: string, device: string) => `${by || 'an owner'}${device && ` on ${device}`}`;

export const page = {
  seePublic: 'See it as shoppers do',
  pictures: 'Pictures',
  logo: { add: 'Add a logo', change: 'Change logo', remove: 'Remove logo' },
  cover: { add: 'Add a cover', change: 'Change cover', remove: 'Remove cover' },
  coverHint: 'A wide photo of your door or your work helps shoppers find you.',
  details: 'Where to find you',
  name: 'Business name',
  noName: 'Enter the name of your business',
  city: 'Town',
  address: 'Street and building',
  landmark: 'Landmark',
  landmarkExample: 'Opposite the post office',
  whatsapp: 'WhatsApp number',
  badWhatsapp: 'Enter one Kenyan mobile number, such as 0712 345 678',
  hours: 'Opening hours',
  hoursHint: 'A day that you leave out shows as closed.',
  noHours: 'Shoppers see "Hours are not listed".',
  addHours: 'Add opening hours',
  saveChanges: 'Save changes',
  save: 'Save',
  undo: 'Undo',
  saved: 'Your page is saved.',
  notSaved: (cause: string) => `Check your page: a change may not have been saved. ${cause}`,
  week: {
    days: {
      Monday: 'Mon',
      Tuesday: 'Tue',
      Wednesday: 'Wed',
      Thursday: 'Thu',
      Friday: 'Fri',
      Saturday: 'Sat',
      Sunday: 'Sun',
    },
    rule: (position: number) => `Days and times ${position}`,
    allDay: 'All day',
    from: 'From',
    to: 'To',
    nextDay: 'Ends on the next day',
    addSpan: 'Add times',
    removeSpan: 'Remove these times',
    addRule: 'Other times on other days',
    removeRule: 'Remove',
    faults: {
      noDays: 'Choose at least one day for each set of times, or remove it',
      noTime: 'Give each time a start and an end',
      overlap: 'Two times of one day overlap',
    },
  },
  mpesa: {
    title: 'M-Pesa',
    hint: 'Each voucher shows these details, ready to copy. Shoppers pay you directly: Synchronia holds no money.',
    kinds: mpesaKinds,
    text: mpesaText,
    add: 'Add M-Pesa details',
    change: 'Change M-Pesa details',
    kind: 'How shoppers pay',
    numbers: { till: 'Till number', paybill: 'Paybill number', pochi: 'Phone number' },
    account: 'Account',
    accountHint: (max: number) => `What shoppers type as the account, in up to ${max} characters.`,
    warning: 'Check every digit. Vouchers show the change at once, and every owner is told.',
    remove: 'Remove M-Pesa details',
    saved: 'Saved. Every owner is told of the change.',
    history: 'Latest changes',
    changedBy: (moment: string, by: string, device: string) =>
      `${moment}, by ${whoText(by, device)}`,
    changed: 'Your M-Pesa details were changed',
    expected: 'I expected this',
    unexpected: 'Check the devices',
  },
  poster: {
    hint: 'Print it on A4 and put it by your door or your till. Its code opens your page, with your current deals.',
    print: 'Print, or save as PDF',
    lead: 'Scan for our deals',
    steps: ["Point your phone's camera here", 'Claim a deal', 'Show us your voucher'],
    code: (business: string) => `QR code for the page of ${business}`,
  },
};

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
