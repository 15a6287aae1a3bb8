import { skipToken } from '@reduxjs/toolkit/query';
import { getPerson, listNearbyPeople } from '../community/community.contract';
import type { Person } from '../community/community.schemas';
import { api } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail, usePagedList } from './api/queries';
import type { BrowsingPosition } from './region/browsing-area';

/** The endpoints for people nearby. */
export const communityApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNearbyPeople: build.infiniteQuery({
      ...pagedEndpoint(listNearbyPeople),
      providesTags: ['People'],
    }),
    getPerson: build.query({ ...endpoint(getPerson), providesTags: ['People'] }),
  }),
});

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

/** Another user's public profile. */
export function usePerson(id: string) {
  const options = { ...DETAIL_OPTIONS, refetchOnMountOrArgChange: FRESH_SECONDS };
  return toDetail(
    communityApi.useGetPersonQuery({ params: { id } }, options),
    (answer) => answer.user,
  );
}
