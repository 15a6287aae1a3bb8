import { formatNumber } from '../../formatting/format-number';
import { limits } from '../../limits';
import { applicationsServer } from './business/applications';
import { operatorServer } from './business/console';
import { figuresServer } from './business/figures';
import { pageServer } from './business/page';
import { postingServer } from './business/posting';
import { staffServer } from './business/staff';
import { tillServer } from './business/till';
import { voiceServer } from './business/voice';
import { conversationsServer } from './meeting/conversations';
import { friendsServer } from './meeting/friends';
import { plansServer } from './meeting/plans';
import { pushServer } from './meeting/push';
import { privacy, terms } from './notices';
import type { ServerMessages } from '../en/server';
import { atPrice, each, FREE } from './prices';

const TYPE_NAMES: Record<string, string> = {
  string: 'maandishi',
  number: 'nambari',
  boolean: 'true au false',
  object: 'kitu cha JSON',
  array: 'orodha',
};

export const serverMessages: ServerMessages = {
  signInNeeded: 'Ingia ili uendelee.',
  profileMissing: 'Akaunti yako haijakamilika. Ingia tena ili uikamilishe.',
  notYours: 'Unaweza kufanya hivi kwa akaunti yako pekee.',
  notAllowed: 'Huruhusiwi kufanya hivi.',
  foreignOrigin: 'Ombi hili limetoka tovuti nyingine, kwa hivyo limekataliwa.',
  featureOff: 'Huduma hii imezimwa.',
  routeNotFound: 'Hakuna kitu kwenye anwani hii.',
  dealNotFound: 'Ofa hii haikupatikana.',
  businessNotFound: 'Biashara hii haikupatikana.',
  userNotFound: 'Mtu huyu hakupatikana.',
  reviewNotFound: 'Maoni haya hayakupatikana.',
  demoReview:
    'Akaunti ya onyesho inaweza kutoa maoni kwa biashara za onyesho pekee. Jisajili ili utoe maoni kwa hii.',
  notYourself: 'Huwezi kujizuia wala kujiripoti',
  fileNotFound: 'Picha hii haikupatikana.',
  unusablePhoto: (fault) => `Faili hii ${fault}.`,
  pictureFaults: {
    tooLarge: `imezidi MB ${limits.photoBytes / 2 ** 20}`,
    tooManyPixels: `ina zaidi ya megapikseli ${limits.photoPixels / 1e6}`,
    sideTooLong: `ina zaidi ya pikseli ${limits.photoSidePixels.toLocaleString('en')} kwa upande mmoja`,
    notAPicture: 'si picha ya JPEG, PNG, WebP, AVIF, GIF wala HEIC',
    damaged: 'imeharibika',
  },
  notYourPhoto: 'Picha hii si miongoni mwa ulizopakia, au imeisha muda. Ichague tena.',
  badRequest: 'Anwani au muundo wa ombi hili si sahihi.',
  badIdempotencyKey: 'Idempotency-Key lazima iwe na herufi 1 hadi 255 za ASCII',
  badCursor: 'after lazima iwe next ya ukurasa uliotangulia wa orodha hii',
  badJson: 'Ombi hili si JSON sahihi.',
  notJson: 'Tuma ombi kama application/json.',
  bodyTooLarge: (kilobytes) =>
    `Ombi limezidi kikomo cha ${kilobytes < 1024 ? `KB ${kilobytes}` : `MB ${kilobytes / 1024}`}.`,
  bodyTooDeep: `Ombi limezidi kikomo cha ngazi ${limits.jsonDepth}.`,
  wrongType: (field, type) => `${field} iwe ${TYPE_NAMES[type] ?? type}`,
  unknownField: (known) => `Ombi hili hupokea sehemu hizi pekee: ${known.join(', ')}`,
  badNear: 'Toa near kama latitudo na longitudo zenye koma katikati, kama -1.286,36.817',
  halfPosition: 'Toa latitudo na longitudo zote mbili, au usitoe yoyote',
  tooManyRequests: (seconds) =>
    `Umejaribu mara nyingi mno. Jaribu tena baada ya dakika ${Math.ceil(seconds / 60)}.`,
  unavailable: 'Synchronia haipatikani kwa muda mfupi. Jaribu tena punde.',
  storageFull: 'Synchronia imeishiwa na nafasi ya kuhifadhi. Jaribu tena baadaye.',
  unexpected: 'Hitilafu imetokea upande wetu. Jaribu tena.',
  commonPassword: 'Nenosiri hili linatumiwa sana. Chagua lililo gumu zaidi kukisia.',
  resetMail: {
    subject: 'Badilisha nenosiri lako la Synchronia',
    text: (link) =>
      `Fungua kiungo hiki uchague nenosiri jipya:\n\n${link}\n\nKinatumika mara moja, kwa saa moja. Ikiwa hukukiomba, puuza ujumbe huu na nenosiri lako litabaki lilivyo.\n`,
  },
  notYourAccount: (link, username) =>
    `\nIkiwa akaunti "${username}" si yako, mtu mwingine alijisajili kwa barua pepe yako. Fungua kiungo hiki ufute akaunti hiyo na urudishiwe barua pepe yako:\n\n${link}\n`,
  resetLinksSent:
    'Tumekutumia viungo kadhaa hivi punde. Fungua kipya zaidi, na uangalie pia barua taka.',
  passwordChangedMail: {
    subject: 'Nenosiri lako la Synchronia limebadilishwa',
    text: (moment, loginLink) =>
      `Nenosiri la akaunti yako ya Synchronia lilibadilishwa ${moment} (saa za Nairobi), na vifaa vingine vimetolewa.\n\nIkiwa si wewe, chagua "Umesahau nenosiri" hapa mara moja:\n\n${loginLink}\n`,
  },
  tooManyGuesses: (minutes) =>
    `Umekosea nenosiri mara nyingi mno. Jaribu tena baada ya dakika ${minutes}, au tumia Umesahau nenosiri uingie sasa.`,
  confirmedAccount:
    'Akaunti hii imethibitishwa, kwa hivyo kiungo hakiwezi kuifuta. Tumia Umesahau nenosiri uichukue.',
  positionNotServed: 'Mahali hapa pako nje ya eneo tunalohudumia',
  positionSwapped:
    'Mahali hapa pako nje ya eneo tunalohudumia: latitude na longitude zinaonekana kubadilishana',
  mailboxHasReview:
    'Akaunti nyingine ya sanduku lako la barua imeshatoa maoni kuhusu biashara hii.',
  confirmFirst:
    'Thibitisha barua pepe yako kwanza. Fungua kiungo tulichokutumia, au uombe kingine.',
  alreadyConfirmed: 'Barua pepe yako imeshathibitishwa.',
  confirmationMail: {
    subject: 'Thibitisha barua pepe yako ya Synchronia',
    text: (link, username) =>
      `Karibu! Fungua kiungo hiki uthibitishe barua pepe yako na upate beji ya uthibitisho:\n\n${link}\n\nKinatumika kwa saa 24. Ikiwa hukujisajili kama "${username}", kifungue uchague "Hii si akaunti yangu", urudishiwe barua pepe yako.\n`,
  },
  proofTooOld: 'Weka nenosiri lako tena ili kuthibitisha kuwa ni wewe',
  otherProvider: 'Seva hii huingiza watu kupitia Firebase. Pakia programu upya kisha ujaribu tena.',
  notifications: {
    noneNamed: 'Taja ya kufuta, kwa notificationId au notificationType',
    welcome: {
      title: 'Karibu Synchronia',
      content: 'Penda ofa, nasi tutakuambia bei yake ikishuka au ikikaribia kuisha.',
    },
    newDeals: {
      title: (count, business) =>
        count === 1 ? `Ofa mpya kwa ${business}` : `Ofa mpya ${formatNumber(count)} kwa ajili yako`,
      content: (count, headline, business) =>
        count === 1
          ? headline
          : `Zinalingana na tahadhari zako.${headline && ` Mojawapo ni ${headline} kwa ${business}.`}`,
    },
    priceDrop: {
      title: (business) => `Bei imeshuka kwa ${business}`,
      content: (headline, from, to, participants) =>
        `${headline} sasa ni ${participants > 1 ? `${each(to)} katika kikundi cha ${participants}` : to}, kutoka ${from}.`,
    },
    dealEnding: {
      title: (business) => `Inakaribia kuisha kwa ${business}`,
      content: (headline, day) => `${headline} inaisha ${day}.`,
    },
  },
  groups: {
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
      content: (headline, price) =>
        `Vocha yako ya ${headline} iko tayari, ${atPrice(each(price))}.`,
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
        `Vocha yako iko hapa:\n\n${voucher.link}\n\n${voucher.headline}\n${voucher.business}\nMsimbo: ${voucher.code}\n\n${voucher.price === FREE ? 'Ni bure.' : `Unalipa biashara ${voucher.price} papo hapo. Synchronia haipokei pesa.`}\n`,
    },
  },
  applications: applicationsServer,
  operator: operatorServer,
  figures: figuresServer,
  page: pageServer,
  posting: postingServer,
  staff: staffServer,
  till: tillServer,
  voice: voiceServer,
  conversations: conversationsServer,
  friends: friendsServer,
  plans: plansServer,
  push: pushServer,
  privacy,
  terms,
  partner: {
    dealExists: (id) =>
      `Ofa yako ${id} ina ref au kichwa hiki. Badilisha ofa hiyo, au uipe hii ref yake.`,
    tooManyPictures: `Biashara inaweza kupakia picha ${limits.partnerPicturesPerDay} kwa saa 24. Jaribu tena baadaye.`,
  },
  southOverNorth: 'south isizidi north',
  westOverEast: 'west isizidi east',
  nothingToWatch: 'Tahadhari inahitaji neno au nambari ya kutafuta.',
  tooManyAlerts: `Unaweza kuwa na tahadhari ${limits.alertsPerUser}. Ondoa moja ili uongeze nyingine.`,
  share: {
    siteName: 'Synchronia',
    seeOthers: 'Ona ofa karibu nawe',
    slogan: 'Synchronia · Ofa zilizo karibu nawe nchini Kenya',
    pitch:
      'Pata ofa zilizo karibu nawe nchini Kenya, ungana kwa bei za kikundi, na ukutane na watu wa karibu.',
    invitation: (headline) => `Jiunge na kikundi cha ${headline}`,
    seatsLeft: (count) => `Nafasi ${count} ${count === 1 ? 'imebaki' : 'zimebaki'}`,
    groupClosed: 'Kikundi hiki kimefungwa.',
    groupPrice: (price, size) => `${each(price)} kwa watu ${size}`,
    noDeals: 'Biashara hii haina ofa kwa sasa.',
    missingHint: 'Huenda kiungo hakijakamilika, au kilichokuwa hapa kimeondolewa.',
    pageNotFound: 'Ukurasa huu haukupatikana.',
  },
};
