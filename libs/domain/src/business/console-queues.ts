import {
  approveApplication,
  declineApplication,
  listApplications,
} from '../applications/applications.contract';
import { endpoint, pagedEndpoint } from '../client/api/endpoints';
import { usePages } from '../client/api/queries';
import {
  closeMessage,
  disableReported,
  dismissOpenReport,
  getQueueSizes,
  hideReported,
  listOpenMessages,
  listOpenReports,
} from '../console/console.contract';
import type { AnswerOf, RequestOf } from '../contracts/contract';
import type { PagedList } from '../contracts/failure';
import { businessApi } from './business-api';
import { useConsoleAction } from './console-actions';
import { useBusinessMessages, useCall } from './store-hooks';

const POLL_MS = 15_000;

const queuesApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    getQueueSizes: build.query({ ...endpoint(getQueueSizes), providesTags: ['Console'] }),
    listApplications: build.infiniteQuery({
      ...pagedEndpoint(listApplications),
      providesTags: ['Console'],
    }),
    listOpenReports: build.infiniteQuery({
      ...pagedEndpoint(listOpenReports),
      providesTags: ['Console'],
    }),
    listOpenMessages: build.infiniteQuery({
      ...pagedEndpoint(listOpenMessages),
      providesTags: ['Console'],
    }),
  }),
});

/** How many wait in each queue. Undefined until known. */
export const useQueueSizes = () =>
  queuesApi.useGetQueueSizesQuery({}, { pollingInterval: POLL_MS, skipPollingIfUnfocused: true })
    .data;

/** A queue is not polled, because its cards would move under a finger that is about to act. */
export interface Queue<Item> extends PagedList<Item> {
  /** More or fewer wait than it shows. */
  isStale: boolean;
  refresh(): void;
}

function useQueue<Page, Item extends { _id: string }>(
  name: keyof AnswerOf<typeof getQueueSizes>,
  query: Parameters<typeof usePages<Page, Item>>[0],
  itemsOf: (page: Page) => Item[],
): Queue<Item> {
  const list = usePages(query, itemsOf);
  const { data, isFetching } = queuesApi.useGetQueueSizesQuery({});
  const isSettled = !isFetching && !list.isFetching && !list.hasMore && !list.failure;
  const isStale = isSettled && data !== undefined && data[name] !== list.items.length;
  return { ...list, isStale, refresh: query.refetch };
}

const applicationsOf = (page: AnswerOf<typeof listApplications>) => page.applications;
const reportsOf = (page: AnswerOf<typeof listOpenReports>) => page.reports;
const messagesOf = (page: AnswerOf<typeof listOpenMessages>) => page.messages;

/** The applications that wait, and the two decisions. */
export function useApplicationQueue() {
  const text = useBusinessMessages().operator.applications;
  const [act, call] = [useConsoleAction(), useCall()];
  return {
    queue: useQueue('applications', queuesApi.useListApplicationsInfiniteQuery({}), applicationsOf),
    approve: (id: string, body: RequestOf<typeof approveApplication>['body']) =>
      act(call(approveApplication, { params: { id }, body })),
    decline: (id: string, reason?: string) =>
      act(call(declineApplication, { params: { id }, body: { reason } }), text.declined),
  };
}

/** The open reports, and what can be done about each. */
export function useReportQueue() {
  const text = useBusinessMessages().operator.reports;
  const [act, call] = [useConsoleAction(), useCall()];
  return {
    queue: useQueue('reports', queuesApi.useListOpenReportsInfiniteQuery({}), reportsOf),
    hide: (id: string) => act(call(hideReported, { params: { id } }), text.hidden),
    disable: (id: string) => act(call(disableReported, { params: { id } }), text.disabled),
    dismiss: (id: string) => act(call(dismissOpenReport, { params: { id } }), text.dismissed),
  };
}

/** The contact messages that nobody has dealt with. */
export function useMessageQueue() {
  const text = useBusinessMessages().operator.messages;
  const [act, call] = [useConsoleAction(), useCall()];
  return {
    queue: useQueue('messages', queuesApi.useListOpenMessagesInfiniteQuery({}), messagesOf),
    close: (id: string) => act(call(closeMessage, { params: { id } }), text.closed),
  };
}
