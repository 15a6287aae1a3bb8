import {
  latestMeetAt,
  type MeetingBounds,
  meetTimeText,
  parseMeetAt,
  planLimits,
  validText,
  whyNotMeetAt,
} from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import { invalidInput } from '../../../platform/errors';

// When a group may meet, and all that is timed from that.

const hoursAfter = (instant: Date, hours: number) => new Date(+instant + hours * 3_600_000);

export const holdsUntil = (startedAt: Date) => hoursAfter(startedAt, planLimits.holdHours);

export const vouchersLastUntil = (meetAt: Date) => hoursAfter(meetAt, planLimits.voucherHours);

/** A last day that was moved since the group's start counts only if it is later. */
export const promisedEnd = (group: { dealEndsAt: Date | null }, deal: { endsAt: Date | null }) =>
  group.dealEndsAt && deal.endsAt && new Date(Math.max(+group.dealEndsAt, +deal.endsAt));

export function readMeetAt(text: string) {
  const meetAt = parseMeetAt(text);
  if (!meetAt) throw invalidInput({ meetAt: (say) => say.plans.meetAt.unreadable });
  return meetAt;
}

export function assertCanMeet(meetAt: Date, bounds: MeetingBounds) {
  const fault = whyNotMeetAt(meetAt, bounds);
  if (!fault) return;
  const limit = (fault === 'afterDeal' && bounds.notAfter) || latestMeetAt(bounds.startedAt);
  throw invalidInput({
    meetAt({ plans, language }) {
      if (fault === 'past') return plans.meetAt.past;
      return plans.meetAt[fault](
        fault === 'outsideHours'
          ? validText(bounds.valid, language)
          : meetTimeText(limit.toISOString(), language),
      );
    },
  });
}

/** A time that is set at shorter notice than the reminder's needs none. */
export function meetingColumns(meetAt: Date, now: Date) {
  const remindAt = hoursAfter(meetAt, -planLimits.reminderHours);
  return {
    meetAt,
    remindAt: remindAt > now ? remindAt : null,
    overAt: hoursAfter(meetAt, planLimits.meetingHours),
  };
}

/** A group that never set a time is taken to have met when its first voucher is redeemed. */
export const noteMeeting = ({ db, clock }: Store, groupId: string) =>
  db
    .updateTable('groups')
    .set({ overAt: hoursAfter(clock(), planLimits.meetingHours) })
    .where('id', '=', groupId)
    .where('overAt', 'is', null)
    .execute();
