import {
  addDays,
  checkPartnerVoucher,
  nairobiDay,
  nairobiWeekday,
  redeemPartnerVoucher,
  startOfNairobiDay,
  undoPartnerRedemption,
} from '@synchronia/domain';

export const span = (day, startTime, endTime) => ({ day, isClosed: false, startTime, endTime });

/** Moves the server's clock on to the next such day, at this time in Nairobi. Gives that day. */
export function advanceTo(server, weekday, time) {
  const now = server.services.store.clock();
  let day = addDays(nairobiDay(now), 1);
  while (nairobiWeekday(startOfNairobiDay(day)) !== weekday) day = addDays(day, 1);
  server.advanceClock(new Date(`${day}T${time}+03:00`) - now);
  return day;
}

// Each resolves to the answer's body, whose `code` names a refusal.

export const checkAt = async (till, { code }, query = {}) =>
  (await till.call(checkPartnerVoucher, { params: { code }, query })).body;

export const redeemAt = async (till, { code }, request = {}) =>
  (await till.call(redeemPartnerVoucher, { params: { code }, ...request })).body;

export const undoAt = async (till, { code, redeemedAt }) =>
  (await till.call(undoPartnerRedemption, { params: { code }, body: { redeemedAt } })).body;
