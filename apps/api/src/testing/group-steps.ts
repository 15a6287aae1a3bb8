import {
  cancelVoucher,
  claimVoucher,
  FALLBACK_COORDINATES,
  getGroup,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listNearbyPlans,
  listNotifications,
  listVouchers,
  moveGroup,
  redeemVoucher,
  removeFromGroup,
  startGroup,
} from '@synchronia/domain';
import { addBusiness, addDeal } from './stock';

export const HOUR_MS = 3_600_000;

export const addGroupDeal = async (db, fields = {}) =>
  addDeal(db, await addBusiness(db), {
    price: 1000,
    participants: 3,
    pricePerParticipant: 700,
    ...fields,
  });

// Each resolves to the answer's body, whose `code` names a refusal.
const onDeal =
  (contract) =>
  async (shopper, { id }, body = undefined) =>
    (await shopper.call(contract, { params: { dealId: id }, body })).body;
const onOne =
  (contract) =>
  async (shopper, { _id }, body = undefined) =>
    (await shopper.call(contract, { params: { id: _id }, body })).body;

export const start = onDeal(startGroup);
export const claim = onDeal(claimVoucher);
export const offerOf = onDeal(listDealGroups);
export const join = onOne(joinGroup);
export const leave = onOne(leaveGroup);
export const look = onOne(getGroup);
export const redeem = onOne(redeemVoucher);
export const cancel = onOne(cancelVoucher);
export const move = (shopper, group, meetAt) => onOne(moveGroup)(shopper, group, { meetAt });
export const removeSeat = async (shopper, group, seat) =>
  (await shopper.call(removeFromGroup, { params: { id: group._id, seatId: seat._id } })).body;
/** Their ids. */
export const plansNear = async (shopper, params = FALLBACK_COORDINATES) =>
  (await shopper.call(listNearbyPlans, { params })).body.groups.map(({ _id }) => _id);
export const vouchersOf = async (shopper) => (await shopper.call(listVouchers)).body.vouchers;
export const notificationsOf = async (shopper) =>
  (await shopper.call(listNotifications, { params: { userId: shopper._id } })).body.notifications;
