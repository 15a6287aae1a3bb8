import type { ReportTarget } from '../choices';
import { blockPerson, listBlocked, sendReport, unblockPerson } from '../safety/safety.contract';
import type { BlockedPerson, ReportDetails } from '../safety/safety.schemas';
import { api } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { usePagedList } from './api/queries';
import { tellOutcome } from './notices';
import { useClientDispatch, useMessages } from './store-hooks';

const safetyApi = api.injectEndpoints({
  endpoints: (build) => ({
    listBlocked: build.infiniteQuery({ ...pagedEndpoint(listBlocked), providesTags: ['People'] }),
    blockPerson: build.mutation({ ...endpoint(blockPerson), invalidatesTags: ['People'] }),
    unblockPerson: build.mutation({ ...endpoint(unblockPerson), invalidatesTags: ['People'] }),
    sendReport: build.mutation(endpoint(sendReport)),
  }),
});

/** As much of a person as blocking needs. */
export type NamedPerson = Pick<BlockedPerson, '_id' | 'username'>;

const usersOf = (page: { users: BlockedPerson[] }) => page.users;

/** Those whom the user has blocked. */
export const useBlockedPeople = () =>
  usePagedList(
    safetyApi.useListBlockedInfiniteQuery({}, { refetchOnMountOrArgChange: true }),
    usersOf,
  );

/** Either step refetches every cached answer that is tagged `People`. */
export function useBlocking() {
  const messages = useMessages();
  const dispatch = useClientDispatch();
  const [block] = safetyApi.useBlockPersonMutation();
  const [unblock] = safetyApi.useUnblockPersonMutation();
  const text = messages.safety;

  return {
    block: ({ _id: personId, username }: NamedPerson) =>
      dispatch(tellOutcome(block({ params: { personId } }), text.blockedToast(username))),
    unblock: ({ _id: personId, username }: NamedPerson) =>
      dispatch(tellOutcome(unblock({ params: { personId } }), text.unblocked(username))),
  };
}

/** Gives a function that reports `target` to the operator. */
export function useReport(target: ReportTarget) {
  const messages = useMessages();
  const dispatch = useClientDispatch();
  const [send] = safetyApi.useSendReportMutation();
  return (details: ReportDetails) =>
    dispatch(tellOutcome(send({ body: { ...target, ...details } }), messages.safety.sent));
}
