import type { vouchers as english } from '../vouchers';

export const vouchers: typeof english = {
  title: 'Vocha',
  none: 'Bado huna vocha. Fungua ofa ili upate moja.',
  claim: 'Pata vocha',
  show: 'Onyesha vocha yako',
  statuses: {
    active: 'Tayari kutumika',
    redeemed: 'Imetumika',
    expired: 'Muda umeisha',
    cancelled: 'Imeghairiwa',
  },
  toPay: 'Utalipa',
  code: 'Msimbo wa vocha',
  qrCode: 'Msimbo wa vocha, kama QR',
  validUntil: (moment) => `Inatumika hadi ${moment}`,
  redeemedAt: (moment) => `Ilitumika ${moment}`,
  expiredAt: (moment) => `Muda wake uliisha ${moment}`,
  withdrawn: 'Ofa hii imefutwa.',
  reason: (reason) => `Sababu: ${reason}`,
  slide: 'Telezesha uitumie',
  slideHint: 'Fanya hivi mbele ya mhudumu pekee. Inatumika mara moja.',
  confirmRedeem: 'Mhudumu anaona: itumie sasa',
  notYet: 'Bado',
  cancel: 'Ghairi vocha',
  cancelQuestion: 'Unarudisha vocha hii? Msimbo wake hautafanya kazi tena.',
  confirmCancel: 'Ndiyo, ighairi',
  keep: 'Baki nayo',
  whatsappMessage: (business, headline, price) =>
    `Habari ${business}, nina vocha ya Synchronia ya ${headline} kwa ${price}. Naweza kuja lini?`,
};
