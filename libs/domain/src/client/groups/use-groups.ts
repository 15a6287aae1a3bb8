import type { Group } from '../../groups/group';
import type { Coordinates } from '../../region/coordinates';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { usePagedList } from '../api/use-paged-list';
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

export const useGroup = (id: string) =>
  toDetail(groupsApi.useGetGroupQuery({ params: { id } }, FOLLOWING), groupOf);

/** Needs no session. */
export const useInvitation = (id: string) =>
  toDetail(groupsApi.useGetInvitationQuery({ params: { id } }, FOLLOWING), groupOf);

/** A deal's open groups, its stock, and the shopper's voucher for it. */
export const useDealGroups = (dealId: string) =>
  toDetail(groupsApi.useListDealGroupsQuery({ params: { dealId } }, FOLLOWING), (answer) => answer);

export const useMyGroups = () => usePagedList(groupsApi.useListMyGroupsInfiniteQuery({}), groupsOf);

export const useNearbyGroups = ({ latitude, longitude }: Coordinates) =>
  toDetail(
    groupsApi.useListNearbyGroupsQuery({ params: { latitude, longitude } }, FOLLOWING),
    groupsOf,
  );
