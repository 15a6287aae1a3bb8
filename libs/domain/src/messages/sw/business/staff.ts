import { staffLimits } from '../../../staff/staff';
import type * as english from '../../en/business/staff';

export const staff: typeof english.staff = {};

export const staffServer: typeof english.staffServer = {
  signInNeeded:
    'Kifaa hiki hakijaingia. Fungua kiungo chako, au tuma ufunguo wa mshirika kama "Authorization: Bearer KEY".',
  operatorNeeded: 'Kifaa hiki hakijaingia. Fungua kiungo cha msimamizi.',
  ownersOnly: 'Mmiliki pekee ndiye anayeweza kufanya hivi.',
  businessRemoved: 'Biashara hii haipo tena Synchronia. Vocha zake bado zinaweza kutumiwa.',
  linkClosed: 'Kiungo hiki kimetumika, au muda wake umeisha. Omba kipya.',
  alreadyOwner:
    'Kifaa hiki tayari ni cha mmiliki, na kiungo ni cha mfanyakazi. Kifungue kwenye simu yake.',
  personNotFound: 'Mtu huyu hayumo katika timu yako.',
  deviceNotFound: 'Kifaa hiki hakijaingia katika biashara yako.',
  lastOwner: 'Biashara inahitaji mmiliki. Alika mwingine kwanza, naye ajiunge.',
  teamFull: `Timu ina watu ${staffLimits.people} tu. Ondoa mtu kwanza.`,
  wrongCode: 'Huo si msimbo tuliotuma, au muda wake umeisha.',
  invitationMail: {
    subject: (business) => `${business} sasa iko Synchronia`,
    text: (business, link) =>
      `Karibu! Fungua kiungo hiki kwenye simu yako ili kuweka ofa za ${business}, na kupokea vocha zake:\n\n${link}\n\nKinatumika mara moja, ndani ya siku ${staffLimits.invitationDays}. Anayekifungua ndiye anayeendesha biashara yako hapa, kwa hivyo usimpe mtu.\n`,
  },
  recoveryMail: {
    subject: 'Rudi katika biashara yako kwenye Synchronia',
    text: (businesses, link) =>
      `Fungua kiungo hiki kwenye simu unayotaka kutumia kwa ${businesses}:\n\n${link}\n\nKinatumika mara moja, ndani ya dakika ${staffLimits.recoveryMinutes}. Ikiwa ulipoteza simu, itoe chini ya Timu.\n\nIkiwa hukuomba hili, usifanye lolote.\n`,
  },
  codeMail: {
    subject: 'Msimbo wako wa Synchronia',
    text: (code) =>
      `Andika ${code} katika Synchronia Biashara ili kuthibitisha barua pepe hii. Msimbo unatumika kwa dakika ${staffLimits.codeMinutes}.\n\nIkiwa hukuuomba, usifanye lolote, wala usimpe mtu.\n`,
  },
  emailChangedMail: {
    subject: 'Barua pepe yako kwenye Synchronia imebadilishwa',
    text: (business, email, link) =>
      `Barua kuhusu ${business} sasa zinaenda kwa ${email}, pamoja na kiungo cha kukurudisha.\n\nIkiwa si wewe, tuandikie mara moja kupitia fomu ya mawasiliano:\n\n${link}\n`,
  },
  ownerJoinedMail: {
    subject: (business) => `Kifaa kimepata ruhusa ya mmiliki wa ${business}`,
    text: (who, link) => `Kimeingia kama: ${who}\n\nIkiwa hukijui, kitoe hapa:\n\n${link}\n`,
  },
};
