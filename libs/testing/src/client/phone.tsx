import {
  type AnswerOf,
  type Contract,
  type Coordinates,
  type Deal,
  deleteNotifications,
  FALLBACK_COORDINATES,
  joinGroup,
  type Language,
  listNearbyDeals,
  messagesFor,
  type RequestOf,
  startGroup,
} from '@synchronia/domain';
import {
  callServer,
  createBuiltInIdentity,
  createClientStore,
  forgetSession,
  type Notice,
  signIn,
} from '@synchronia/domain/client';
import { renderHook } from '@testing-library/react';
import { Provider } from 'react-redux';
import { importSheet, nextSpot, type Row } from '../builders/deals';
import { type Shopper, signUpConfirmed } from '../builders/shoppers';
import { apiClient } from '../server/api-client';
import type { Installation } from '../server/install';
import { openLine } from './line';

const METRES_PER_DEGREE = 111_195;

export const server: Installation & { url: string } = JSON.parse(process.env.TEST_SERVER ?? '');

const closers: (() => unknown)[] = [];
// Ends their sockets and their polling.
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

interface Options {
  at?: Coordinates;
  language?: Language;
}

export type Phone = ReturnType<typeof openPhone>;

/** The real store, as an app on a phone sets it up. Only its position is made up. */
export function openPhone({ at = FALLBACK_COORDINATES, language = 'en' }: Options = {}) {
  const stored = new Map<string, string>();
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
    removeItem: (key: string) => void stored.delete(key),
  };
  const baseUrl = server.url;
  const identity = createBuiltInIdentity({ baseUrl, tokenStorage: storage });
  const line = openLine();
  const store = createClientStore({
    ...{ baseUrl, identity, storage, transport: line.transport },
    messages: messagesFor(language),
    getLocation: async () => at,
  });
  closers.push(() => store.dispatch(forgetSession('expired')));

  const notices = new Set<Notice>();
  store.subscribe(() => store.getState().notices.forEach((notice) => notices.add(notice)));

  return {
    at,
    store,
    line,
    /** All that the shopper has been told, in order. */
    told: () => [...notices].map(({ message }) => message),
    /** Calls the server as this phone's user, past the store and the line. */
    call: async <Call extends Contract>(
      contract: Call,
      request: RequestOf<Call>,
    ): Promise<AnswerOf<Call>> =>
      callServer(contract, request, { baseUrl, token: await identity.getToken() }),
    /** Testing Library's `renderHook`, on this phone's store. */
    renderHook: <Props, Result>(useHook: (props: Props) => Result, initialProps?: Props) =>
      renderHook(useHook, {
        initialProps,
        wrapper: ({ children }) => <Provider store={store}>{children}</Provider>,
      }),
  };
}

export async function newLogin() {
  const [shopper] = await signUpConfirmed(server, apiClient(server.url), 1);
  return (shopper as Shopper).login;
}

export async function signedInPhone(options: Options & { login?: Shopper['login'] } = {}) {
  const phone = openPhone(options);
  const login = options.login ?? (await newLogin());
  const failure = await phone.store.dispatch(signIn(login));
  const { account } = phone.store.getState().session;
  if (!account) throw new Error(`The phone could not sign in: ${failure?.message}`);
  return { ...phone, login, account };
}

export async function shopperAmong(rows: Row[], options: Pick<Options, 'language'> = {}) {
  const at = await nextSpot(server);
  const placed = ({ metresAway = 200, ...row }: Row) => ({
    ...{ business: 'Mama Njeri Kitchen', category: 'Treats', price: 500, longitude: at.longitude },
    latitude: (at.latitude + Number(metresAway) / METRES_PER_DEGREE).toFixed(6),
    ...row,
  });
  const restock = (changed: Row[]) => importSheet(server, changed.map(placed));
  const [phone] = await Promise.all([signedInPhone({ ...options, at }), restock(rows)]);

  const found: Deal[] = [];
  for (let page = 1, pages = 1; page <= pages; page++) {
    const feed = await phone.call(listNearbyDeals, {
      params: { ...at, distance: 12_000 },
      query: { page },
    });
    found.push(...feed.deals);
    pages = feed.totalPages;
  }
  const deals = rows.flatMap((row) => found.filter(({ adTitle }) => adTitle === row.deal));
  return { phone, deals, restock };
}

export async function shopperWithNews(count: number) {
  const forTwo = { participants: 2, price_per_participant: 400 };
  const rows = Array.from({ length: count }, (_, n) => ({ deal: `Boat ${n + 1}`, ...forTwo }));
  const [{ phone, deals }, friend] = await Promise.all([shopperAmong(rows), signedInPhone()]);
  // A new shopper has a welcome.
  const body = { userId: phone.account._id, isDeleteAll: true, notificationType: '' };
  await phone.call(deleteNotifications, { body });
  for (const { _id: dealId } of deals) {
    const { group } = await phone.call(startGroup, { params: { dealId }, body: {} });
    await friend.call(joinGroup, { params: { id: group._id } });
  }
  return phone;
}
