import type { AnswerOf, RequestOf } from '../../contracts/contract';
import { FailureError, toFailure } from '../../contracts/failure';
import { httpRequest } from '../../contracts/http-request';
import { listMessages } from '../../conversations/conversations.contract';
import type { ChatMessage } from '../../conversations/conversations.schemas';
import { endpoint } from '../api/endpoints';
import { conversationsApi, DEPENDS_ON } from './conversations-api';

/** A longer gap is not filled: the newest messages take the place of all that was held. */
const MAX_CATCH_UP_MESSAGES = 100;
/** Short, since the cards of a held history are not refreshed. */
const KEEP_SECONDS = 60;

/** The end of a conversation, oldest first. */
interface History {
  messages: ChatMessage[];
  edition: number;
  hasOlder: boolean;
  /** No message is missing up to this position. One that the user just sent may be held beyond it. */
  wholeUpTo: number;
  /** It adds to what is held. */
  isSequel: boolean;
}

type Page = AnswerOf<typeof listMessages>;
type FetchPage = (query: RequestOf<typeof listMessages>['query']) => Promise<Page>;

const inOrder = (...messages: ChatMessage[]) =>
  [...new Map(messages.map((message) => [message._id, message])).values()].sort(
    (one, other) => one.position - other.position,
  );

/** Asks only for what came after `held`. */
async function catchUp(fetchPage: FetchPage, held?: History): Promise<History> {
  const since = held?.wholeUpTo;
  let page = await fetchPage({ since });
  const messages = [...page.messages];
  while (held && page.next && messages.length < MAX_CATCH_UP_MESSAGES) {
    page = await fetchPage({ since, after: page.next });
    messages.push(...page.messages);
  }
  if (held && page.edition !== held.edition) return catchUp(fetchPage);
  return {
    messages: inOrder(...messages),
    edition: page.edition,
    hasOlder: !!page.next,
    wholeUpTo: messages[0]?.position ?? since ?? 0,
    isSequel: !!held && !page.next,
  };
}

export const historyApi = conversationsApi.injectEndpoints({
  endpoints: (build) => ({
    listMessages: build.query({ ...endpoint(listMessages), keepUnusedDataFor: 0 }),
    getHistory: build.query<History, string>({
      async queryFn(id, { getState }, _, baseQuery) {
        const fetchPage: FetchPage = async (query) => {
          const { data, error } = await baseQuery(
            httpRequest(listMessages, { params: { id }, query }),
          );
          if (error) throw new FailureError(error);
          return data as Page;
        };
        return catchUp(fetchPage, heldHistory(getState(), id)).then(
          (data) => ({ data }),
          (error: unknown) => ({ error: toFailure(error) }),
        );
      },
      merge(held, fresh) {
        if (!fresh.isSequel) return fresh;
        held.messages = inOrder(...held.messages, ...fresh.messages);
        held.wholeUpTo = fresh.wholeUpTo;
        return undefined;
      },
      keepUnusedDataFor: KEEP_SECONDS,
      providesTags: (_history, _error, id) => [{ type: 'History', id }, ...DEPENDS_ON],
    }),
  }),
});

function heldHistory(state: unknown, id: string): History | undefined {
  const select = historyApi.endpoints.getHistory.select(id);
  return select(state as Parameters<typeof select>[0]).data;
}

/** Shows a message that the server has just taken, without waiting to be told of it. */
export const addSent = (id: string, message: ChatMessage) =>
  historyApi.util.updateQueryData('getHistory', id, (held) => {
    held.messages = inOrder(...held.messages, message);
  });

/** Puts an older page before what is held, unless that was replaced while the page was on its way. */
export const addOlder = (id: string, before: number, page: Page) =>
  historyApi.util.updateQueryData('getHistory', id, (held) => {
    if (held.messages[0]?.position !== before || held.edition !== page.edition) return;
    held.messages = inOrder(...page.messages, ...held.messages);
    held.hasOlder = !!page.next;
  });
