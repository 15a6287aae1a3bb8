// node shopper-journey.js SERVER_URL
import { FALLBACK_COORDINATES, loadTranslation } from '@synchronia/domain';
import {
  createBuiltInIdentity,
  createClientStore,
  dealsApi,
  groupsApi,
  keepRealtime,
  notificationsApi,
  setLiked,
  signIn,
  signUp,
  switchLanguage,
} from '@synchronia/domain/client';

const baseUrl = process.argv[2];

async function newShopper(username) {
  const values = new Map();
  const storage = {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
  const store = createClientStore({
    baseUrl,
    storage,
    identity: createBuiltInIdentity({ baseUrl, tokenStorage: storage }),
    getLocation: async () => FALLBACK_COORDINATES,
  });
  const login = { email: `${crypto.randomUUID()}@example.com`, password: crypto.randomUUID() };
  const failure =
    (await store.dispatch(signUp({ username, ...login }))) ?? (await store.dispatch(signIn(login)));
  if (failure) throw new Error(failure.message);
  return store;
}

async function readWholeFeed({ dispatch }) {
  const request = { params: { distance: 5000, ...FALLBACK_COORDINATES }, query: {} };
  const { initiate } = dealsApi.endpoints.listNearbyDeals;
  let feed = await dispatch(initiate(request));
  while (feed.hasNextPage && !feed.error) {
    feed = await dispatch(initiate(request, { direction: 'forward' }));
  }
  if (feed.error) throw new Error(feed.error.message);
  return feed.data.pages;
}

/** Resolves to the first thing that `find` finds in the store. */
const until = (store, what, find) =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Waited in vain until ${what}.`)), 30_000);
    store.subscribe(() => {
      const found = find(store.getState());
      if (found) resolve(found);
    });
  });

/** Nothing here asks for the list again: only the socket can bring the news. */
async function hearOfFullGroup(store, dealId) {
  const { startGroup, joinGroup } = groupsApi.endpoints;
  const { initiate, select } = notificationsApi.endpoints.listNotifications;
  const request = { params: { userId: store.getState().session.account._id } };
  const { group } = await store.dispatch(startGroup.initiate({ params: { dealId } })).unwrap();
  const first = await store.dispatch(initiate(request));

  // A socket that has connected refreshes the list once, which must not pass for the news.
  keepRealtime(store);
  await until(store, 'the socket connects', (state) => {
    const { isSuccess, requestId } = select(request)(state);
    return isSuccess && requestId !== first.requestId;
  });

  const news = until(store, 'a notification arrives', (state) =>
    select(request)(state).data.pages[0].notifications.find(
      ({ notificationType }) => notificationType !== 'welcome',
    ),
  );
  const friend = await newShopper('Baraka');
  await friend.dispatch(joinGroup.initiate({ params: { id: group._id } })).unwrap();
  return news;
}

async function journey() {
  const store = await newShopper('Achieng');
  const pages = await readWholeFeed(store);
  const dealIds = pages.flatMap(({ deals }) => deals.map(({ _id }) => _id));
  const [id] = dealIds;
  await store.dispatch(setLiked(id, true));
  const fresh = dealsApi.endpoints.getDeal.initiate({ params: { id } });
  const { deal } = await store.dispatch(fresh).unwrap();
  const { notificationType } = await hearOfFullGroup(store, id);
  await store.dispatch(switchLanguage(await loadTranslation('sw')));
  return {
    session: store.getState().session.status,
    hasPaged: pages.length > 1,
    deals: new Set(dealIds).size,
    isLiked: deal.likedByMe,
    notification: notificationType,
    swahili: store.getMessages().general.language,
  };
}

// The socket and the cache's timers would keep Node running.
journey().then((outcome) => process.stdout.write(JSON.stringify(outcome), () => process.exit()));
