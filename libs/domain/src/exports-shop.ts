export { type Mpesa, MPESA_KINDS } from './businesses/mpesa';
export {
  isAllDay,
  isAnyTime,
  isOpenBetween,
  type Span,
  spansOverlap,
  wholeWeek,
} from './businesses/weeks';
export { listingLimits } from './partner/listing-limits';
export {
  getMpesa,
  markMpesaSeen,
  pausePartnerDeal,
  removeMpesa,
  resumePartnerDeal,
  setMpesa,
} from './partner/partner.contract';
export type { MpesaChange } from './partner/partner.schemas';
