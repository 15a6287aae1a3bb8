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

export const page: typeof english.page = {
  seePublic: 'Uone kama wanunuzi',
  pictures: 'Picha',
  logo: { add: 'Weka nembo', change: 'Badilisha nembo', remove: 'Ondoa nembo' },
  cover: { add: 'Weka jalada', change: 'Badilisha jalada', remove: 'Ondoa jalada' },
  coverHint: 'Picha pana ya mlango wako au kazi yako huwasaidia wanunuzi kukupata.',
  details: 'Mahali ulipo',
  name: 'Jina la biashara',
  noName: 'Weka jina la biashara yako',
  city: 'Mji',
  address: 'Barabara na jengo',
  landmark: 'Alama ya mahali',
  landmarkExample: 'Mkabala na posta',
  whatsapp: 'Nambari ya WhatsApp',
  badWhatsapp: 'Weka nambari moja ya simu ya Kenya, kama 0712 345 678',
  hours: 'Saa za kazi',
  hoursHint: 'Siku usiyoichagua huonekana kuwa umefunga.',
  noHours: 'Wanunuzi huona kuwa saa hazijaorodheshwa.',
  addHours: 'Weka saa za kazi',
  saveChanges: 'Hifadhi mabadiliko',
  save: 'Hifadhi',
  undo: 'Tendua',
  saved: 'Ukurasa wako umehifadhiwa.',
  notSaved: (cause) => `Kagua ukurasa wako: huenda badiliko halijahifadhiwa. ${cause}`,
  week: {
    days: {
      Monday: 'Jumatatu',
      Tuesday: 'Jumanne',
      Wednesday: 'Jumatano',
      Thursday: 'Alhamisi',
      Friday: 'Ijumaa',
      Saturday: 'Jumamosi',
      Sunday: 'Jumapili',
    },
    rule: (position) => `Siku na saa ${position}`,
    allDay: 'Siku nzima',
    from: 'Kuanzia',
    to: 'Hadi',
    nextDay: 'Inaisha siku inayofuata',
    addSpan: 'Ongeza saa',
    removeSpan: 'Ondoa saa hizi',
    addRule: 'Saa tofauti siku nyingine',
    removeRule: 'Ondoa',
    faults: {
      noDays: 'Chagua angalau siku moja kwa kila kundi la saa, au uliondoe',
      noTime: 'Weka mwanzo na mwisho wa kila kipindi',
      overlap: 'Vipindi viwili vya siku moja vinaingiliana',
    },
  },
  mpesa: {
    title: 'M-Pesa',
    hint: 'Kila vocha huonyesha maelezo haya, tayari kunakiliwa. Wanunuzi hukulipa moja kwa moja: Synchronia haishiki pesa.',
    kinds: mpesaKinds,
    text: mpesaText,
    add: 'Weka maelezo ya M-Pesa',
    change: 'Badilisha maelezo ya M-Pesa',
    kind: 'Jinsi wanunuzi hulipa',
    numbers: { till: 'Nambari ya Till', paybill: 'Nambari ya Paybill', pochi: 'Nambari ya simu' },
    account: 'Akaunti',
    accountHint: (max) => `Wanunuzi wanachoandika kama akaunti, kwa herufi zisizozidi ${max}.`,
    warning:
      'Kagua kila tarakimu. Vocha zitaonyesha badiliko papo hapo, na kila mmiliki ataambiwa.',
    remove: 'Ondoa maelezo ya M-Pesa',
    saved: 'Yamehifadhiwa. Kila mmiliki anaambiwa kuhusu badiliko hili.',
    history: 'Mabadiliko ya karibuni',
    changedBy: (moment, by, device) => `${moment}, na ${whoText(by, device)}`,
    changed: 'Maelezo yako ya M-Pesa yamebadilishwa',
    expected: 'Nilitarajia hili',
    unexpected: 'Kagua vifaa',
  },
  poster: {
    hint: 'Lichapishe kwenye A4 na uliweke mlangoni au kaunta. Msimbo wake hufungua ukurasa wako, wenye ofa zako za sasa.',
    print: 'Chapisha, au hifadhi kama PDF',
    lead: 'Skani uone ofa zetu',
    steps: ['Elekeza kamera ya simu hapa', 'Chukua ofa', 'Tuonyeshe vocha yako'],
    code: (business) => `Msimbo wa QR wa ukurasa wa ${business}`,
  },
};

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
