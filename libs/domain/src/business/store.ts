import {
  combineReducers,
  configureStore,
  createListenerMiddleware,
  type ThunkAction,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { clockSlice } from '../client/api/server-clock';
import { noticesSlice } from '../client/notices';
import { type BusinessMessages, businessMessages } from '../messages/en/business/catalogue';
import { businessApi, callRefused } from './business-api';
import type { BusinessContext, BusinessPlatform } from './platform';
import { refreshSession } from './session';
import { sessionSlice } from './session.slice';

const reducer = combineReducers({
  api: businessApi.reducer,
  clock: clockSlice.reducer,
  notices: noticesSlice.reducer,
  session: sessionSlice.reducer,
});

/** A back-office store's state, which is plain data. */
export type BusinessState = ReturnType<typeof reducer>;

/** A step that a back-office store can dispatch. */
export type BusinessThunk<Result = void> = ThunkAction<
  Result,
  BusinessState,
  BusinessContext,
  UnknownAction
>;

/** Give it to react-redux's `Provider`, and dispatch `restoreSession`. */
export function createBusinessStore(platform: BusinessPlatform) {
  const listener = createListenerMiddleware();
  const context: BusinessContext = { ...platform, messages: platform.messages ?? businessMessages };
  const store = configureStore({
    reducer,
    middleware: (defaults) =>
      defaults({ thunk: { extraArgument: context } }).concat(
        listener.middleware,
        businessApi.middleware,
      ),
  });

  listener.startListening({
    actionCreator: callRefused,
    async effect(_, { unsubscribe, subscribe }) {
      // The check may be refused too.
      unsubscribe();
      await store.dispatch(refreshSession());
      subscribe();
    },
  });

  return {
    ...store,
    platform,
    getMessages: () => context.messages,
    /** Speaks another language from now on. */
    setMessages(messages: BusinessMessages) {
      context.messages = messages;
      store.dispatch({ type: 'language/switched' });
    },
  };
}

/** What `createBusinessStore` gives. */
export type BusinessStore = ReturnType<typeof createBusinessStore>;
