import { planLimits } from '../../../groups/plan-rules';
import type * as en from '../../en/meeting/plans';

export const plans: typeof en.plans = {
  time: {
    today: 'Leo',
    tomorrow: 'Kesho',
    weekdays: {
      Monday: 'Jumatatu',
      Tuesday: 'Jumanne',
      Wednesday: 'Jumatano',
      Thursday: 'Alhamisi',
      Friday: 'Ijumaa',
      Saturday: 'Jumamosi',
      Sunday: 'Jumapili',
    },
    months: 'Jan Feb Mac Apr Mei Jun Jul Ago Sep Okt Nov Des',
    // As a clock shows it. Spoken Swahili counts from dawn, so "saa 7" would be six hours off.
    clock: (hour, minute) => `${hour}:${String(minute).padStart(2, '0')}`,
  },
};

export const plansServer: typeof en.plansServer = {
  meetAt: {
    unreadable: 'Wakati wa kukutana uwe siku na saa, kama 2031-01-31T19:00:00+03:00.',
    past: 'Wakati huo umepita. Chagua wa baadaye.',
    tooFar: (latest) =>
      `Kikundi hukutana ndani ya siku ${planLimits.aheadDays} tangu kianzishwe. Chagua wakati usiopita ${latest}.`,
    afterDeal: (end) => `Ofa itaisha kabla ya hapo. Chagua wakati usiopita ${end}.`,
    outsideHours: (hours) => `Ofa haitumiki wakati huo. Saa zake ni ${hours}.`,
  },
  refusals: {
    'friends-only': 'Kikundi hiki ni cha marafiki wa mwanzilishi wake. Unaweza kuanzisha chako.',
    removed:
      'Uliondolewa kwenye kikundi hiki, kwa hivyo huwezi kujiunga tena. Unaweza kuanzisha chako.',
    'not-starter': 'Ni mwanzilishi wa kikundi pekee anayeweza kufanya hivi.',
    'too-many-moves': `Wakati unaweza kubadilishwa mara ${planLimits.moves}. Kubalianeni mwingine kwenye mazungumzo.`,
  },
  ownSeat: 'Nafasi hii ni yako. Ondoka kwenye kikundi ili uiache.',
  moved: {
    title: (business, isFirst) =>
      `Mpango wako kwa ${business} ${isFirst ? 'umepata wakati' : 'umehamishwa'}`,
    content: (headline, time) => `${headline} sasa ni ${time}.`,
  },
  reminder: {
    title: (business) => `Mnakutana hivi karibuni kwa ${business}`,
    content: (headline, time, seatsFree) =>
      `${headline}: ${time}. ${
        seatsFree
          ? `Kikundi chako kinahitaji ${seatsFree} zaidi kufikia wakati huo ili kipate vocha.`
          : 'Vocha yako iko tayari.'
      }`,
  },
  removed: {
    title: (business) => `Hauko tena kwenye kikundi cha ${business}`,
    content: (headline) =>
      `Mwanzilishi amekuondoa kwenye ${headline}. Hudaiwi chochote, na unaweza kuanzisha kikundi chako.`,
  },
  over: {
    title: (business) => `Ulionaje ${business}?`,
    content: (headline) =>
      `Toa maoni yako kuhusu ${headline}, na uwaongeze uliokutana nao kama marafiki.`,
  },
};
