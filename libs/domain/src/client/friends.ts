import { useEffect } from 'react';
import type { Person } from '../community/community.schemas';
import {
  addFriend,
  getFriendship,
  listFriends,
  makeFriendLink,
  openFriendLink,
  removeFriend,
  removeFriendLink,
} from '../friends/friends.contract';
import type { Friendship } from '../friends/friends.schemas';
import { friendMessagesFor } from '../messages/friend-messages';
import { api } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail, usePagedList } from './api/queries';
import { notifySuccess, useOutcome } from './notices';
import { refreshAccount } from './profile/account';
import type { NamedPerson } from './safety';
import { useClientDispatch, useMessages } from './store-hooks';

const friendsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listFriends: build.infiniteQuery({ ...pagedEndpoint(listFriends), providesTags: ['People'] }),
    getFriendship: build.query({ ...endpoint(getFriendship), providesTags: ['People'] }),
    addFriend: build.mutation({ ...endpoint(addFriend), invalidatesTags: ['People', 'Groups'] }),
    removeFriend: build.mutation({
      ...endpoint(removeFriend),
      invalidatesTags: ['People', 'Groups'],
    }),
    makeFriendLink: build.mutation(endpoint(makeFriendLink)),
    removeFriendLink: build.mutation(endpoint(removeFriendLink)),
    openFriendLink: build.query({ ...endpoint(openFriendLink), providesTags: ['People'] }),
  }),
});

const friendsOf = (page: { friends: Person[] }) => page.friends;

/** The words for friends, in the store's language. */
export const useFriendMessages = () => friendMessagesFor(useMessages().general.language);

/** The user's friends, or the requests that they got or sent. `total` counts all pages. */
export function useFriends(state: Exclude<Friendship, 'none'> = 'accepted') {
  const query = friendsApi.useListFriendsInfiniteQuery({ query: { state } }, DETAIL_OPTIONS);
  return { ...usePagedList(query, friendsOf), total: query.currentData?.pages[0]?.total ?? 0 };
}

/** Where the user stands with one person. */
export const useFriendship = (userId: string) =>
  toDetail(
    friendsApi.useGetFriendshipQuery({ params: { userId } }, DETAIL_OPTIONS),
    ({ state }) => state,
  );

/** Each step resolves to where the two then stand, or to undefined once the shopper has been told why not. */
export function useFriendActions({ _id: userId, username }: NamedPerson) {
  const text = useFriendMessages();
  const dispatch = useClientDispatch();
  const outcome = useOutcome();
  const [add, adding] = friendsApi.useAddFriendMutation();
  const [remove, removing] = friendsApi.useRemoveFriendMutation();
  const params = { userId };

  async function settle(write: ReturnType<typeof add | typeof remove>, told?: string) {
    const answer = await outcome(write);
    if (!answer) return undefined;
    // Or the old button would be live until the refetch, and a second tap would undo the first.
    dispatch(friendsApi.util.updateQueryData('getFriendship', { params }, () => answer));
    dispatch(refreshAccount());
    const news = answer.state === 'accepted' ? text.nowFriends(username) : told;
    if (news) dispatch(notifySuccess(news));
    return answer.state;
  }

  return {
    isBusy: adding.isLoading || removing.isLoading,
    /** Asks, or accepts. `link` is the code of their personal link, where that led here. */
    add: (link?: string) => settle(add({ params, body: { link } })),
    decline: () => settle(remove({ params }), text.declined(username)),
    /** Withdraws a request, or ends the friendship. */
    remove: () => settle(remove({ params })),
  };
}

/** The code of the user's personal link, for `paths.friendLink`. `renew` ends it and makes another. */
export function useOwnFriendLink() {
  const text = useFriendMessages();
  const dispatch = useClientDispatch();
  const outcome = useOutcome();
  const [make, { data, error, isLoading }] = friendsApi.useMakeFriendLinkMutation();
  const [remove] = friendsApi.useRemoveFriendLinkMutation();
  useEffect(() => void make({}), [make]);

  async function renew() {
    if (await outcome(remove({}))) dispatch(notifySuccess(text.link.renewed));
    // Also after a failure, which may have been only the answer's.
    await make({});
  }

  const currentData = isLoading ? undefined : data;
  const query = { currentData, error, isFetching: isLoading, refetch: () => make({}) };
  return { ...toDetail(query, ({ code }) => code), renew };
}

/** Whose personal link this code is. */
export const useFriendLink = (code: string) =>
  toDetail(
    friendsApi.useOpenFriendLinkQuery({ params: { code } }, DETAIL_OPTIONS),
    ({ user }) => user,
  );
