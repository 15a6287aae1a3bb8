import { Provider } from 'react-redux';
import { MessagesProvider, Toasts, useToast } from '@synchronia/design';
import { type ClientStore, useNotices } from '@synchronia/domain/client';
import { type ReactNode, useSyncExternalStore } from 'react';

/** What the shopper's components need above them: the store, its words, and toasts for its notices. */
export function StoreProvider({ store, children }: { store: ClientStore; children: ReactNode }) {
  const messages = useSyncExternalStore(store.subscribe, store.getMessages, store.getMessages);
  return (
    <Provider store={store}>
      <MessagesProvider value={messages}>
        <Toasts>
          <Notices />
          {children}
        </Toasts>
      </MessagesProvider>
    </Provider>
  );
}

function Notices() {
  useNotices(useToast());
  return null;
}
