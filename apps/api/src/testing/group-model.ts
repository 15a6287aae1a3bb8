/** The rules for one deal, as plainly as they can be put. A step gives 'ok' or a refusal's code. */
export class GroupModel {
  hour = 0;
  hasEnded = false;
  groups = [];
  vouchers = [];
  notices = [];

  constructor(seats, stock) {
    Object.assign(this, { seats, stock });
  }

  open = () => this.groups.filter(({ status }) => status === 'open');
  held = () => this.vouchers.filter(({ status }) => status === 'active' || status === 'redeemed');
  left = () => (this.stock ?? Infinity) - this.held().length - this.open().length * this.seats;
  isSeated = (userId) => this.open().some(({ members }) => members.has(userId));
  hasHadOne = (userId) => this.stock !== null && this.held().some((held) => held.userId === userId);
  give = (userId, groupId) =>
    this.vouchers.push({ userId, groupId, status: 'active', endsAt: this.hour + 7 * 24 });

  start(userId, _id) {
    if (this.hasEnded) return 'deal-ended';
    if (this.isSeated(userId)) return 'ok';
    if (this.hasHadOne(userId)) return 'already-claimed';
    if (this.left() < this.seats) return 'sold-out';
    this.groups.push({ _id, status: 'open', members: new Set([userId]), endsAt: this.hour + 24 });
    return 'ok';
  }

  join(userId, group) {
    if (group.status === 'expired' || group.status === 'cancelled') return 'group-closed';
    if (group.members.has(userId)) return 'ok';
    if (group.status === 'complete') return 'group-full';
    if (this.isSeated(userId)) return 'already-in-group';
    if (this.hasHadOne(userId)) return 'already-claimed';
    if (group.members.add(userId).size < this.seats) return 'ok';
    group.status = 'complete';
    for (const member of group.members) {
      this.give(member, group._id);
      this.notices.push([member, 'group-complete']);
    }
    return 'ok';
  }

  leave(userId, group) {
    if (!group.members.has(userId)) return 'ok';
    if (group.status !== 'open') return group.status === 'complete' ? 'group-full' : 'group-closed';
    group.members.delete(userId);
    if (!group.members.size) group.status = 'cancelled';
    return 'ok';
  }

  claim(userId) {
    if (this.hasEnded) return 'deal-ended';
    const unused = this.vouchers.filter((own) => own.userId === userId && own.status === 'active');
    if (unused.some(({ groupId }) => this.stock !== null || !groupId)) return 'ok';
    if (this.hasHadOne(userId)) return 'already-claimed';
    if (this.stock !== null && this.isSeated(userId)) return 'already-in-group';
    if (this.left() < 1) return 'sold-out';
    this.give(userId, null);
    return 'ok';
  }

  redeem(voucher) {
    if (voucher.status !== 'active')
      return voucher.status === 'redeemed' ? 'already-redeemed' : 'voucher-closed';
    voucher.status = 'redeemed';
    return 'ok';
  }

  cancel(voucher) {
    if (voucher.status === 'active') voucher.status = 'cancelled';
    return voucher.status === 'redeemed' ? 'already-redeemed' : 'ok';
  }

  wait(hours) {
    this.hour += hours;
    const isOver = ({ endsAt }) => endsAt <= this.hour;
    for (const group of this.open().filter((open) => this.hasEnded || isOver(open))) {
      group.status = 'expired';
      for (const member of group.members) this.notices.push([member, 'group-expired']);
    }
    for (const voucher of this.vouchers.filter(isOver))
      if (voucher.status === 'active') voucher.status = 'expired';
  }

  endDeal() {
    this.hasEnded = true;
    this.wait(0);
  }

  withdrawDeal() {
    this.hasEnded = true;
    for (const group of this.open()) {
      group.status = 'cancelled';
      for (const member of group.members) this.notices.push([member, 'deal-withdrawn']);
    }
    for (const voucher of this.vouchers.filter(({ status }) => status === 'active')) {
      voucher.status = 'cancelled';
      this.notices.push([voucher.userId, 'deal-withdrawn']);
    }
  }

  deleteAccount(userId) {
    for (const group of this.open()) this.leave(userId, group);
    for (const { members } of this.groups) members.delete(userId);
    for (const voucher of this.vouchers.filter((own) => own.userId === userId)) {
      this.cancel(voucher);
      voucher.userId = null;
    }
    this.notices = this.notices.filter(([to]) => to !== userId);
  }
}
