import { skipToken } from '@reduxjs/toolkit/query';
import type { Person } from '../../community/person';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { usePagedList } from '../api/use-paged-list';
import type { BrowsingPosition } from '../region/use-browsing-position';
import { communityApi } from './community.api';

// Who is online changes by the minute, so an answer is not reused for long.
const FRESH_SECONDS = 30;

const usersOf = (page: { users: Person[] }) => page.users;

/** Other users, nearest first. With no position the list is empty: there is no fallback city. */
export function useNearbyPeople({ latitude, longitude, source, isLocating }: BrowsingPosition) {
  const hasPosition = source !== 'fallback';
  const query = communityApi.useListNearbyPeopleInfiniteQuery(
    hasPosition ? { params: { distance: 'distance', latitude, longitude } } : skipToken,
    { refetchOnMountOrArgChange: FRESH_SECONDS },
  );
  const list = {
    ...usePagedList(query, usersOf),
    areaName: query.data?.pages[0]?.areaName ?? null,
  };
  return hasPosition ? list : { ...list, items: [], isLoading: isLocating };
}

export function usePerson(id: string) {
  const options = { ...DETAIL_OPTIONS, refetchOnMountOrArgChange: FRESH_SECONDS };
  return toDetail(
    communityApi.useGetPersonQuery({ params: { id } }, options),
    (answer) => answer.user,
  );
}
