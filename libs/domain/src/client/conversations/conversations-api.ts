import {
  getConversation,
  listConversations,
  markConversationRead,
  openConversation,
  sendMessage,
} from '../../conversations/conversations.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

/** A friendship, a block or a seat can end a conversation, and none of those is told as its own event. */
export const DEPENDS_ON = ['People', 'Groups'] as const;

/** The tags of what a new message changes. */
export const changeIn = (id: string) => ['Inbox', { type: 'History', id }] as const;

const paged = pagedEndpoint(listConversations);

export const conversationsApi = api
  .enhanceEndpoints({ addTagTypes: ['Inbox', 'History'] })
  .injectEndpoints({
    endpoints: (build) => ({
      listConversations: build.infiniteQuery({
        ...paged,
        // Each message refreshes it, and moves its conversation to the first page.
        infiniteQueryOptions: { ...paged.infiniteQueryOptions, refetchCachedPages: false },
        providesTags: ['Inbox', ...DEPENDS_ON],
      }),
      getConversation: build.query({ ...endpoint(getConversation), providesTags: DEPENDS_ON }),
      openConversation: build.mutation({
        ...endpoint(openConversation),
        invalidatesTags: ['Inbox'],
      }),
      markConversationRead: build.mutation({
        ...endpoint(markConversationRead),
        invalidatesTags: ['Inbox'],
      }),
      sendMessage: build.mutation({
        ...endpoint(sendMessage),
        invalidatesTags: (answer, _, { params }) => (answer ? changeIn(params.id) : []),
      }),
    }),
  });
