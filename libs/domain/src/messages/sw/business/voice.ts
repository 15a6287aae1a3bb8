import { formatNumber } from '../../../formatting/format-number';
import { voiceLimits } from '../../../voice/voice-limits';
import type * as english from '../../en/business/voice';
import { reportReasons } from '../people';

export const voice: typeof english.voice = {
  summary: (rating, count) => `${rating} kati ya 5, kutoka kwa maoni ${formatNumber(count)}`,
  stars: (rating) => `Nyota ${rating} kati ya 5`,
  filter: 'Maoni yapi',
  all: 'Yote',
  unanswered: 'Hayajajibiwa',
  noReviews: 'Hakuna maoni bado. Mwombe mteja aliyeridhika aandike ya kwanza.',
  allAnswered: 'Umejibu maoni yote.',
  usedVoucher: 'Alitumia vocha hapa',
  reply: 'Jibu',
  editReply: 'Hariri jibu',
  yourReply: 'Jibu lako',
  replyHint: 'Kila mnunuzi anaweza kulisoma, na mwandishi anaarifiwa.',
  sendReply: 'Tuma jibu',
  replied: 'Jibu lako liko kwenye ukurasa wako.',
  deleteReply: 'Futa jibu',
  replyDeleted: 'Jibu lako limefutwa.',
  report: 'Ripoti',
  reportTitle: 'Ripoti maoni haya',
  reason: 'Kuna tatizo gani?',
  reasons: reportReasons,
  details: 'Tueleze zaidi (si lazima)',
  reportHint:
    'Yanabaki kwenye ukurasa wako hadi tuyaangalie. Alama ya chini pekee si sababu ya kuyaficha.',
  sendReport: 'Tuma ripoti',
  reportSent: 'Asante. Tutayaangalia.',
  reported: 'Yameripotiwa',
  newUpdate: 'Kuna nini kipya?',
  updateExample: 'Tunafungua hadi saa tatu usiku Desemba nzima.',
  reach: (count) =>
    `Inaonekana kwenye ukurasa wako${count ? `, na wafuasi wako (${formatNumber(count)}) wanaarifiwa` : ''}.`,
  post: 'Tuma habari',
  posted: 'Habari yako iko kwenye ukurasa wako.',
  noUpdates: 'Bado hujatuma habari yoyote.',
  deleteUpdate: 'Futa',
  deleteTitle: 'Ufute habari hii?',
  deleteQuestion: 'Inaondoka kwenye ukurasa wako na arifa za wafuasi wako.',
  updateDeleted: 'Habari imefutwa.',
};

export const voiceServer: typeof english.voiceServer = {
  updateTitle: (business) => `Habari kutoka ${business}`,
  replyTitle: (business) => `${business} imejibu maoni yako`,
  updateNotFound: 'Habari hii haikupatikana.',
  tooManyUpdates: `Biashara inaweza kutuma habari ${voiceLimits.updatesPerDay} kwa saa 24. Jaribu tena baadaye.`,
};
