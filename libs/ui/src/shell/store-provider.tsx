import { Provider } from 'react-redux';
import { MessagesProvider, Toasts, useToast } from '@synchronia/design';
import type { FirstScreen } from '@synchronia/domain';
import { type ClientStore, FirstScreenContext, useNotices } from '@synchronia/domain/client';
import { type ReactNode, useState, useSyncExternalStore } from 'react';

interface Props {
  store: ClientStore;
  /** What the server drew the page from, if it did. The store must hold it already. */
  firstScreen?: FirstScreen;
  children: ReactNode;
}

/** What the shopper's components need above them: the store, its words, and toasts for its notices. */
export function StoreProvider({ store, firstScreen, children }: Props) {
  const messages = useSyncExternalStore(store.subscribe, store.getMessages, store.getMessages);
  // A part that is taken over late must still find what the server drew.
  const [serverState] = useState(store.getState);
  return (
    <Provider store={store} serverState={serverState}>
      <FirstScreenContext value={firstScreen}>
        <MessagesProvider value={messages}>
          <Toasts>
            <Notices />
            {children}
          </Toasts>
        </MessagesProvider>
      </FirstScreenContext>
    </Provider>
  );
}

function Notices() {
  useNotices(useToast());
  return null;
}
