import { planLimits } from '../../../groups/plan-rules';
import type * as en from '../../en/meeting/plans';
import { happening } from './happening';
import { each, FREE } from '../prices';

export const plans: typeof en.plans = {
  ...happening,
  terms: (price, size) => `${each(price)}, nafasi zote ${size} zikichukuliwa.`,
  when: 'Lini',
  atTime: 'Saa',
  agreeLater: 'Tutakubaliana',
  agreeHint: (hours) => `Kitakuwa wazi kwa saa ${hours}. Unaweza kuweka wakati baadaye.`,
  nairobiTime: 'Saa za Kenya.',
  openUntilThen: 'Kikundi kitakuwa wazi hadi wakati huo.',
  stockRule: (hours) =>
    `Ofa hii ina idadi maalum. Nafasi tupu huhifadhiwa kwa saa ${hours}. Baadaye, watu wanaweza kujiunga ofa ikiwa bado ipo.`,
  whoMayJoin: 'Nani anaweza kujiunga',
  audiences: {
    public: 'Yeyote aliye karibu',
    friends: 'Marafiki zangu',
    link: 'Walio na kiungo pekee',
  },
  note: 'Dokezo (si lazima)',
  noteExample: 'Wanaoanza wanakaribishwa. Tukutane langoni.',
  noteHint: 'Yeyote anayeweza kujiunga anaweza kulisoma, kwa hivyo usiweke namba za simu.',
  showName: 'Onyesha jina langu',
  namedHint: 'Wanakikundi wenzako wataona jina na picha yako. Hakuna mwingine atakayeona.',
  unnamedHint: 'Hakuna atakayeona jina lako, na hutakuwa kwenye mazungumzo.',
  startPlan: 'Anzisha sasa',

  audienceFacts: { friends: 'Kwa marafiki wa mwanzilishi', link: 'Walio na kiungo pekee' },
  startersNote: 'Dokezo la mwanzilishi',
  reportNote: 'Ripoti dokezo hili',
  noteCaution: 'Tahadhari: hakuna anayemlipa mwanakikundi. Unalipa biashara, papo hapo.',
  heldUntil: (time) =>
    `Ofa hii ina idadi maalum. Nafasi tupu zimehifadhiwa hadi ${time}. Baadaye, watu wanaweza kujiunga ofa ikiwa bado ipo.`,
  noLongerHeld: (hours) =>
    `Ofa hii ina idadi maalum, na nafasi tupu huhifadhiwa kwa saa ${hours} za kwanza pekee. Watu wanaweza kujiunga ofa ikiwa bado ipo.`,
  setTime: 'Weka wakati',
  moveTime: 'Badilisha wakati',
  saveTime: 'Hifadhi na uwaarifu wote',
  timeSaved: 'Wakati umehifadhiwa, na wote wamearifiwa.',
  noTimeLeft: (days) =>
    `Hakuna wakati mwingine uliobaki ndani ya saa za ofa na siku ${days} tangu kikundi kianzishwe.`,
  calendar: {
    add: 'Weka kwenye kalenda',
    summary: (headline, business) => `${headline} kwa ${business}`,
    description: (price) =>
      price === FREE ? 'Ni bure.' : `${price} kila mmoja, unalipa biashara papo hapo.`,
  },

  whoIsComing: 'Wanaokuja',
  members: 'Wanakikundi',
  you: 'Wewe',
  starter: 'Mwanzilishi',
  cancelled: 'Vocha imeghairiwa',
  meetsAt: (time) => `Kikundi chako kinakutana: ${time}`,
  unnamed: (place) => `Mwanakikundi ${place}`,
  remove: (name) => `Mwondoe ${name}`,
  removeQuestion: 'Ataarifiwa, na hataweza kujiunga tena na kikundi hiki.',
  confirmRemove: 'Ndiyo, mwondoe',
  keep: 'Abaki',
  advice:
    'Mnakutana kwa mara ya kwanza? Kutaneni kwenye biashara yenyewe, na umwambie mtu unakoenda. Usimtumie mwanakikundi pesa kamwe.',
  conversation: 'Mazungumzo',
  seatIsUnnamed:
    'Nafasi yako haina jina. Onyesha jina lako ili usome na uandike kwenye mazungumzo.',
  howWasIt: 'Ilikuwaje?',
  stayInTouch: 'Waongeze wenzako kama marafiki, mpange tena pamoja.',

  youAreIn: 'Umo',
  ofFriend: 'Mpango wa rafiki',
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
  noteNotFound: 'Dokezo hili halipo tena.',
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
