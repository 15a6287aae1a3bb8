import { useState } from 'react';
import type { RequestOf } from '../contracts/contract';
import { toFailure } from '../contracts/failure';
import type { Group } from '../groups/group';
import {
  listNearbyPlans,
  moveGroup,
  removeFromGroup,
  type startGroup,
} from '../groups/groups.contract';
import { type MeetingBounds, meetingChoices } from '../groups/plan-rules';
import { meetTimeText } from '../groups/plan-time';
import { planMessagesFor } from '../messages/plan-messages';
import type { Coordinates } from '../region/coordinates';
import { endpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail } from './api/queries';
import { useNow } from './api/server-clock';
import { useDealOutcome } from './deals/cached-deals';
import { groupsApi } from './groups';
import { tellOutcome, useOutcome } from './notices';
import { useConfig } from './site';
import { useClientDispatch, useMessages } from './store-hooks';

const plansApi = groupsApi.injectEndpoints({
  endpoints: (build) => ({
    listNearbyPlans: build.query({
      ...endpoint(listNearbyPlans),
      providesTags: ['Groups', 'People'],
    }),
    moveGroup: build.mutation({ ...endpoint(moveGroup), invalidatesTags: ['Groups', 'Vouchers'] }),
    removeFromGroup: build.mutation({ ...endpoint(removeFromGroup), invalidatesTags: ['Groups'] }),
  }),
});

const MINUTE_MS = 60_000;

/** The words for plans, in the store's language. */
export const usePlanMessages = () => planMessagesFor(useMessages().general.language);

/** Whether groups are plans here, which takes the features `groups` and `friends`. */
export function useHasPlans() {
  const { features } = useConfig();
  return features.includes('groups') && features.includes('friends');
}

/** The plans around a position, soonest first. One leaves the list as its time passes. */
export function useNearbyPlans({ latitude, longitude }: Coordinates) {
  const nowMs = +useNow(MINUTE_MS);
  // It is on the feed, and so asks less often than a group's own page does.
  const query = plansApi.useListNearbyPlansQuery(
    { params: { latitude, longitude } },
    {
      ...DETAIL_OPTIONS,
      refetchOnMountOrArgChange: 30,
      pollingInterval: 3 * MINUTE_MS,
      skipPollingIfUnfocused: true,
    },
  );
  return toDetail(query, ({ groups }) => groups.filter(({ endsAt }) => Date.parse(endsAt) > nowMs));
}

/** When a plan meets, such as `Friday 7 pm`, or that its members have yet to agree. */
export function useMeetTime({ meetAt }: Pick<Group, 'meetAt'>) {
  const { language } = useMessages().general;
  const now = useNow(MINUTE_MS);
  return meetAt ? meetTimeText(meetAt, language, now) : planMessagesFor(language).toBeAgreed;
}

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
