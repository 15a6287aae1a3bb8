import { useEffect, useRef } from 'react';
import { formatTimeLeft } from '../formatting/format-time';
import type { Group } from '../groups/group';
import {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  startGroup,
} from '../groups/groups.contract';
import { happeningMessagesFor } from '../messages/happening-messages';
import type { Coordinates } from '../region/coordinates';
import { api, PUBLIC_TWIN } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail, usePagedList } from './api/queries';
import { useNow } from './api/server-clock';
import { useSession } from './auth/session';
import { useDealOutcome } from './deals/cached-deals';
import { dealsApi } from './deals/deals';
import { useOutcome } from './notices';
import { useMessages } from './store-hooks';

/** The endpoints for groups and invitations. */
export const groupsApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A block changes who shows in a group, and which groups show.
    getGroup: build.query({ ...endpoint(getGroup), providesTags: ['Groups', 'People'] }),
    getInvitation: build.query(endpoint(getInvitation)),
    listDealGroups: build.query({
      ...endpoint(listDealGroups),
      ...PUBLIC_TWIN,
      providesTags: ['Groups', 'Vouchers'],
    }),
    listMyGroups: build.infiniteQuery({ ...pagedEndpoint(listMyGroups), providesTags: ['Groups'] }),
    listNearbyGroups: build.query({ ...endpoint(listNearbyGroups), providesTags: ['Groups'] }),
    // A refusal invalidates too, so that the screen catches up with why.
    startGroup: build.mutation({ ...endpoint(startGroup), invalidatesTags: ['Groups'] }),
    joinGroup: build.mutation({ ...endpoint(joinGroup), invalidatesTags: ['Groups', 'Vouchers'] }),
    leaveGroup: build.mutation({ ...endpoint(leaveGroup), invalidatesTags: ['Groups'] }),
  }),
});

// Members hear of each change over the socket. Onlookers ask again now and then.
const FOLLOWING = {
  ...DETAIL_OPTIONS,
  refetchOnMountOrArgChange: true,
  pollingInterval: 30_000,
  skipPollingIfUnfocused: true,
};

const groupOf = (answer: { group: Group }) => answer.group;
const groupsOf = (answer: { groups: Group[] }) => answer.groups;

/** Asks again when `state` changes, which no event of the socket's would cause. */
function useRefetchOn(state: string, { refetch }: { refetch(): unknown }) {
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current !== state) refetch();
    seen.current = state;
  }, [state, refetch]);
}

function useIsOverdue(group: Group | undefined) {
  const now = useNow(1000);
  return group?.status === 'open' && Date.parse(group.endsAt) <= +now;
}

const useIsVerified = () => useSession().account?.isVerified;

/** A group, and `joinRefusal`: why the shopper cannot take a seat in it, if they cannot. */
export function useGroup(id: string) {
  const query = groupsApi.useGetGroupQuery({ params: { id } }, FOLLOWING);
  useRefetchOn(`${useIsVerified()} ${useIsOverdue(query.currentData?.group)}`, query);
  return toDetail(query, ({ group, joinRefusal }) => ({ ...group, joinRefusal }));
}

/** Needs no session. */
export const useInvitation = (id: string) =>
  toDetail(groupsApi.useGetInvitationQuery({ params: { id } }, FOLLOWING), groupOf);

/** A deal's open groups and stock, the shopper's voucher for it, and what they would be refused. */
export function useDealGroups(dealId: string) {
  const query = groupsApi.useListDealGroupsQuery({ params: { dealId } }, FOLLOWING);
  const deal = dealsApi.endpoints.getDeal.useQueryState({ params: { id: dealId } }).data?.deal;
  useRefetchOn(`${useIsVerified()} ${deal?.soldOut} ${deal?.hasEnded}`, query);
  return toDetail(query, (answer) => answer);
}

/** The groups that the user sits or sat in. */
export const useMyGroups = () => usePagedList(groupsApi.useListMyGroupsInfiniteQuery({}), groupsOf);

/** Open groups around a position. */
export const useNearbyGroups = ({ latitude, longitude }: Coordinates) =>
  toDetail(
    groupsApi.useListNearbyGroupsQuery({ params: { latitude, longitude } }, FOLLOWING),
    groupsOf,
  );

/** Each resolves to the group, or to undefined once the shopper has been told what went wrong. */
export function useGroupActions() {
  const outcome = useOutcome();
  const dealOutcome = useDealOutcome();
  const [start, starting] = groupsApi.useStartGroupMutation();
  const [join, joining] = groupsApi.useJoinGroupMutation();
  const [leave, leaving] = groupsApi.useLeaveGroupMutation();
  return {
    isBusy: starting.isLoading || joining.isLoading || leaving.isLoading,
    /** `expectedPrice` is the price each that the shopper saw. A higher one is refused. */
    start: async (dealId: string, expectedPrice?: number) =>
      (await dealOutcome(dealId, start({ params: { dealId }, body: { expectedPrice } })))?.group,
    /** With `named`, fellow members see the shopper's name. A member can send it later. */
    join: async (id: string, body?: { named?: boolean }) =>
      (await outcome(join({ params: { id }, body })))?.group,
    leave: async (id: string) => (await outcome(leave({ params: { id } })))?.group,
  };
}

/** The time until an ISO instant, as `HH:mm:ss`, each second. From 25 hours on, as `13 days 4 h`. */
export function useCountdown(endsAt: string) {
  const { daysLeft } = happeningMessagesFor(useMessages().general.language).time;
  const leftMs = Date.parse(endsAt) - +useNow(1000);
  const hours = Math.floor(leftMs / 3_600_000);
  return hours > 24 ? daysLeft(Math.floor(hours / 24), hours % 24) : formatTimeLeft(leftMs);
}
