import { useEffect, useRef } from 'react';
import type { Group } from '../../groups/group';
import type { Coordinates } from '../../region/coordinates';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { useNow } from '../api/use-now';
import { usePagedList } from '../api/use-paged-list';
import { useSession } from '../auth/use-session';
import { dealsApi } from '../deals/deals.api';
import { groupsApi } from './groups.api';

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

export const useMyGroups = () => usePagedList(groupsApi.useListMyGroupsInfiniteQuery({}), groupsOf);

export const useNearbyGroups = ({ latitude, longitude }: Coordinates) =>
  toDetail(
    groupsApi.useListNearbyGroupsQuery({ params: { latitude, longitude } }, FOLLOWING),
    groupsOf,
  );
