import { messages } from '../../messages/messages';
import type { BlockedPerson } from '../../safety/safety.schemas';
import { usePagedList } from '../api/use-paged-list';
import { tellOutcome } from '../notices/tell-outcome';
import { useClientDispatch } from '../store-hooks';
import { safetyApi } from './safety.api';

export type NamedPerson = Pick<BlockedPerson, '_id' | 'username'>;

const usersOf = (page: { users: BlockedPerson[] }) => page.users;

export const useBlockedPeople = () =>
  usePagedList(
    safetyApi.useListBlockedInfiniteQuery({}, { refetchOnMountOrArgChange: true }),
    usersOf,
  );

/** Either step refetches every cached answer that is tagged `People`. */
export function useBlocking() {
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
