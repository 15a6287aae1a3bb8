import {
  configureStore,
  createListenerMiddleware,
  isAsyncThunkAction,
  isRejectedWithValue,
  type ThunkAction,
} from '@reduxjs/toolkit';
import { combineReducers, type UnknownAction } from 'redux';
import { toFailure } from '../contracts/failure';
import { messages } from '../messages/en/catalogue';
import { api } from './api/base-api';
import { clockSlice } from './api/server-clock';
import { forgetSession } from './auth/session';
import { finishingSignOutFirst } from './auth/session-ending';
import { sessionSlice } from './auth/session.slice';
import { likesSlice } from './deals/likes';
import { noticesSlice } from './notices';
import { connectionSlice } from './offline/connection';
import { keepVouchersAtHand } from './offline/saved-answers';
import type { Platform, StoreContext } from './platform';
import { locationSlice } from './region/location';

const reducer = combineReducers({
  api: api.reducer,
  clock: clockSlice.reducer,
  connection: connectionSlice.reducer,
  likes: likesSlice.reducer,
  location: locationSlice.reducer,
  notices: noticesSlice.reducer,
  session: sessionSlice.reducer,
});

/** A store's state, which is plain data. */
export type ClientState = ReturnType<typeof reducer>;
/** A step that a store can dispatch. */
export type Thunk<Result = void> = ThunkAction<Result, ClientState, StoreContext, UnknownAction>;

/** Give it to react-redux's `Provider`, and every hook of this library works below that. */
export function createClientStore(platform: Platform) {
  const listener = createListenerMiddleware();
  const extraArgument: StoreContext = {
    ...platform,
    messages: platform.messages ?? messages,
    keptLists: {},
  };
  extraArgument.identity = finishingSignOutFirst(extraArgument);
  const store = configureStore({
    reducer,
    middleware: (defaults) =>
      defaults({ thunk: { extraArgument } }).concat(listener.middleware, api.middleware),
  });

  listener.startListening({
    predicate: (action) => isRejectedWithValue(action) && toFailure(action.payload).status === 401,
    effect: () => store.dispatch(forgetSession('expired')),
  });
  listener.startListening({
    actionCreator: sessionSlice.actions.identified,
    effect({ payload: identity }) {
      if (!identity || !extraArgument.hasVisitorAnswers) return;
      extraArgument.hasVisitorAnswers = false;
      store.dispatch(api.util.invalidateTags(['Deal', 'Groups', 'Reviews']));
    },
  });
  listener.startListening({
    matcher: isAsyncThunkAction(),
    effect: (action) => store.dispatch(keepVouchersAtHand(action)),
  });
  return { ...store, getMessages: () => extraArgument.messages };
}

/** What `createClientStore` gives. */
export type ClientStore = ReturnType<typeof createClientStore>;
