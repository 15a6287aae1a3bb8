import { limits } from '../../limits';
import type { Messages } from '../en/catalogue';

export const profile: Messages['profile'] = {
  title: 'Wasifu',
  sections: 'Sehemu za wasifu',
  cancel: 'Ghairi',
  personalInfo: 'Taarifa Binafsi',
  personalInfoHint: 'Picha, maelezo na faragha yako',
  viewPhoto: 'Ona picha ya wasifu',
  photo: 'Picha ya wasifu',
  username: 'Jina la mtumiaji',
  email: 'Barua pepe',
  profession: 'Kazi',
  about: 'Kuhusu',
  defaultProfession: 'Amejiunga Hivi Karibuni',
  defaultAbout: 'Habari, niko kwenye Synchronia',
  noProfession: 'Amejiunga hivi karibuni.',
  unconfirmed: 'Thibitisha barua pepe yako upate beji ya uthibitisho.',
  privacy: 'Faragha',
  hide: 'Nifiche kwenye jumuiya na utafutaji',
  hideHint: 'Wanunuzi wengine hawaoni kamwe barua pepe yako wala mahali ulipo.',
  saving: 'Inahifadhi…',
  exportData: 'Pakua data yangu',
  exportHint: 'Faili moja yenye kila kitu tunachohifadhi kukuhusu.',
  exportFilename: 'synchronia-data.json',
  edit: 'Hariri wasifu',
  choosePhoto: 'Chagua picha',
  removePhoto: 'Ondoa picha',
  photoHint: `JPEG, PNG, WebP, AVIF, GIF au HEIC, hadi MB ${limits.photoBytes / 2 ** 20}.`,
  photoTooLarge: `Picha hii imezidi kikomo cha MB ${limits.photoBytes / 2 ** 20}.`,
  uploading: 'Inapakia picha',
  save: 'Hifadhi mabadiliko',
  saved: 'Wasifu wako umesasishwa.',
  demoPhoto:
    'Akaunti ya onyesho inatumiwa na kila mtu, kwa hivyo picha yake haibadiliki. Jisajili uweke yako.',
  security: 'Nenosiri na vifaa',
  securityHint: 'Badilisha nenosiri, au toka kila mahali',
  changePassword: 'Badilisha nenosiri',
  currentPassword: 'Nenosiri la sasa',
  passwordChanged: 'Nenosiri lako limebadilishwa, na vifaa vyako vingine vimetolewa.',
  sessions: 'Mahali ulipoingia',
  sessionsUnlisted:
    'Huduma yetu ya kuingia haitoi orodha ya vifaa, lakini unaweza kutoka kwa vyote.',
  device: (browser, system) =>
    browser && system
      ? `${browser} kwenye ${system}`
      : browser || system || 'Programu au kifaa kisichojulikana',
  thisDevice: 'Kifaa hiki',
  since: (moment) => `Tangu ${moment}`,
  signOutDevice: 'Kitoe',
  signOutNamed: (device, since) => `Kitoe: ${device}. ${since}`,
  deviceSignedOut: 'Kifaa hicho kimetolewa.',
  signOutEverywhere: 'Toka kila mahali',
  signedOutEverywhere: 'Umetoka kwenye vifaa vyote.',
  support: 'Msaada',
  supportHint: 'Ongea na timu ya Synchronia',
  whatsapp: 'Ongea nasi kwenye WhatsApp',
  whatsappHint: 'Inafaa kwa swali fupi',
  app: 'Pakua programu',
  appHint: 'Tembea na Synchronia',
  sendEmail: 'Tuma barua pepe',
  sendEmailHint: 'Inafaa kwa maelezo marefu',
  notSetUp: 'Bado haijawekwa. Fomu iliyo hapa chini inatufikia.',
  deleteAccount: 'Futa akaunti yako',
  deleteHint: 'Futa kila kitu, milele',
  deleteWarning:
    'Hii inafuta akaunti, wasifu, picha, vipendwa, maoni, arifa, nafasi zako kwenye vikundi na vocha ambazo hujazitumia. Haiwezi kutenduliwa, kwa hivyo pakua nakala kwanza ikiwa unaitaka.',
  password: 'Nenosiri',
  reportsKept: `Ikiwa mtu alikuripoti, ripoti na maneno yaliyoripotiwa yatabaki nasi kwa siku ${limits.reportKeptDays} zaidi.`,
  unusedVouchers: (count) =>
    count === 1
      ? 'Utapoteza vocha hii ambayo hujaitumia:'
      : `Utapoteza vocha hizi ${count} ambazo hujazitumia:`,
  voucherAt: (headline, business) => `${headline}, kwa ${business}`,
  vouchersUnknown: 'Hatukuweza kuangalia ikiwa una vocha ambazo hujazitumia.',
  passwordHint: 'Liweke ili kuthibitisha kuwa ni wewe.',
  confirmDelete: 'Futa milele',
  deleted: 'Akaunti yako imefutwa.',
  demoSecurity:
    'Akaunti ya onyesho inatumiwa na kila mtu, kwa hivyo nenosiri na vifaa vyake havibadiliki.',
  demoDelete: 'Akaunti ya onyesho inatumiwa na kila mtu, kwa hivyo haiwezi kufutwa.',
};

export const dataSaver: Messages['dataSaver'] = {
  title: 'Okoa data',
  hint: 'Picha ndogo zaidi, na hakuna kinachopakuliwa hadi ukiombe.',
};
