import { endpoint, pagedEndpoint } from '../client/api/endpoints';
import { toDetail, useDebounced, usePages } from '../client/api/queries';
import type { AuditRole, FindableKind } from '../console/console-limits';
import {
  disableUser,
  enableUser,
  findOpsBusinesses,
  findOpsDeals,
  findOpsReviews,
  findOpsUsers,
  getMarketWeek,
  hideDeal,
  hideReview,
  listAuditEntries,
  mergeTwin,
  removeOpsBusiness,
  restoreOpsBusiness,
  sendOwnerLink,
  unhideDeal,
  unhideReview,
} from '../console/console.contract';
import type { AnswerOf } from '../contracts/contract';
import { businessApi } from './business-api';
import { useConsoleAction } from './console-actions';
import { useBusinessMessages, useCall } from './store-hooks';

type Named = { _id: string; name: string };

const TYPING_MS = 300;

const recordsApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    findOpsBusinesses: build.query({ ...endpoint(findOpsBusinesses), providesTags: ['Console'] }),
    findOpsDeals: build.query({ ...endpoint(findOpsDeals), providesTags: ['Console'] }),
    findOpsReviews: build.query({ ...endpoint(findOpsReviews), providesTags: ['Console'] }),
    findOpsUsers: build.query({ ...endpoint(findOpsUsers), providesTags: ['Console'] }),
    getMarketWeek: build.query(endpoint(getMarketWeek)),
    listAuditEntries: build.infiniteQuery(pagedEndpoint(listAuditEntries)),
  }),
});

const SEARCHES = {
  deals: recordsApi.useFindOpsDealsQuery,
  reviews: recordsApi.useFindOpsReviewsQuery,
  users: recordsApi.useFindOpsUsersQuery,
};

const SWITCHES = {
  businesses: { down: removeOpsBusiness, up: restoreOpsBusiness },
  deals: { down: hideDeal, up: unhideDeal },
  reviews: { down: hideReview, up: unhideReview },
  users: { down: disableUser, up: enableUser },
};

/** The businesses that match what is being typed. */
export function useFoundBusinesses(typed: string, takenDown = false, twins = false) {
  const query = { text: useDebounced(typed.trim(), TYPING_MS), takenDown, twins };
  return toDetail(recordsApi.useFindOpsBusinessesQuery({ query }), (answer) => answer);
}

/** The same for deals, reviews or users. `kind` must not change while the component is mounted. */
export function useFoundRecords(kind: keyof typeof SEARCHES, typed: string, takenDown: boolean) {
  const query = { text: useDebounced(typed.trim(), TYPING_MS), takenDown };
  return toDetail(SEARCHES[kind]({ query }), (answer) => answer);
}

/** What an operator does to what they have found. */
export function useRecordActions() {
  const { find, merge } = useBusinessMessages().operator;
  const [act, call] = [useConsoleAction(), useCall()];
  return {
    takeDown: (kind: FindableKind, { _id: id, name }: Named) =>
      act(call(SWITCHES[kind].down, { params: { id } }), find.tookDown(name)),
    restore: (kind: FindableKind, { _id: id, name }: Named) =>
      act(call(SWITCHES[kind].up, { params: { id } }), find.restored(name)),
    makeOwnerLink: (id: string, email?: string) =>
      act(call(sendOwnerLink, { params: { id }, body: { email } })),
    merge: (twin: Named, kept: Named) =>
      act(
        call(mergeTwin, { params: { id: twin._id }, body: { intoId: kept._id } }),
        merge.merged(kept.name),
      ),
  };
}

/** The marketplace's last 7 days. */
export const useMarketWeek = () => toDetail(recordsApi.useGetMarketWeekQuery({}), (week) => week);

const entriesOf = (page: AnswerOf<typeof listAuditEntries>) => page.entries;

/** The audit log, newest first. `about` is the id of a business, or of what was acted on. */
export const useAuditLog = (query: { role?: AuditRole; about?: string }) =>
  usePages(recordsApi.useListAuditEntriesInfiniteQuery({ query }), entriesOf);
