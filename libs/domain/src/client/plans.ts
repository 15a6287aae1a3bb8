import { useState } from 'react';
import type { RequestOf } from '../contracts/contract';
import { toFailure } from '../contracts/failure';
import type { Group } from '../groups/group';
import { moveGroup, removeFromGroup, type startGroup } from '../groups/groups.contract';
import { type MeetingBounds, meetingChoices } from '../groups/plan-rules';
import { planMessagesFor } from '../messages/plan-messages';
import { endpoint } from './api/endpoints';
import { useNow } from './api/server-clock';
import { useDealOutcome } from './deals/cached-deals';
import { groupsApi } from './groups';
import { tellOutcome, useOutcome } from './notices';
import { useClientDispatch, useMessages } from './store-hooks';

const plansApi = groupsApi.injectEndpoints({
  endpoints: (build) => ({
    moveGroup: build.mutation({ ...endpoint(moveGroup), invalidatesTags: ['Groups', 'Vouchers'] }),
    removeFromGroup: build.mutation({ ...endpoint(removeFromGroup), invalidatesTags: ['Groups'] }),
  }),
});

const MINUTE_MS = 60_000;

/** The words for plans, in the store's language. */
export const usePlanMessages = () => planMessagesFor(useMessages().general.language);

/** A deal's limits on a meeting, with a group's `moveLimits` once it has started. */
export type MeetingLimits = Pick<MeetingBounds, 'valid'> & {
  startedAt?: string;
  notAfter: string | null;
};

/** The days and times to choose from. They hold still, so that no choice changes under a finger. */
export function useMeetingChoices({ valid, startedAt, notAfter }: MeetingLimits) {
  const now = useNow(MINUTE_MS);
  return useState(() => ({
    now,
    days: meetingChoices({
      now,
      valid,
      startedAt: startedAt ? new Date(startedAt) : now,
      notAfter: notAfter ? new Date(notAfter) : null,
    }),
  }))[0];
}

/** What starting a plan takes. */
export type PlanRequest = NonNullable<RequestOf<typeof startGroup>['body']>;

/** Each tells the shopper what went wrong. `start` and `move` also give the failure, for a form. */
export function usePlanActions() {
  const text = usePlanMessages();
  const dispatch = useClientDispatch();
  const outcome = useOutcome();
  const dealOutcome = useDealOutcome();
  const [start] = groupsApi.useStartGroupMutation();
  const [move] = plansApi.useMoveGroupMutation();
  const [remove] = plansApi.useRemoveFromGroupMutation();
  return {
    async start(dealId: string, body: PlanRequest) {
      const write = start({ params: { dealId }, body });
      const group = (await dealOutcome(dealId, write))?.group;
      return { group, failure: group ? undefined : toFailure((await write).error) };
    },
    move: (id: string, meetAt: string) =>
      dispatch(tellOutcome(move({ params: { id }, body: { meetAt } }), text.timeSaved)),
    remove: async (id: string, seatId: string) =>
      (await outcome(remove({ params: { id, seatId } })))?.group,
  };
}

/** A member's view of who is coming, the starter first. `person` is absent for an unnamed seat. */
export const seatsOf = ({ takenSeats = [], members = [] }: Group) =>
  takenSeats.map(({ _id, memberId, isOwn, hasCancelled }, index) => ({
    _id,
    isOwn,
    hasCancelled,
    isStarter: index === 0,
    person: members.find((member) => member._id === memberId),
  }));

/** Whether the user is a member who has given their name, and so is in the conversation. */
export const isNamedIn = (group: Group) =>
  seatsOf(group).some(({ isOwn, person }) => isOwn && person);
