import { type FirstScreen, messages } from '@synchronia/domain';
import { type ClientStore, createClientStore, switchLanguage } from '@synchronia/domain/client';
import { StoreProvider } from '@synchronia/ui';
import { createContext, type ReactNode, use } from 'react';
import { browserPlatform } from '../platform/browser-platform';
import { currentTranslation, watchLanguage } from '../platform/device-language';

const spoken = () => currentTranslation() ?? messages;

/** The device's own. */
export const store = createClientStore({ ...browserPlatform, messages: spoken() });
// After React has heard of it. That first takes over any part that is waiting, in the words that it was drawn in.
watchLanguage(() => queueMicrotask(() => store.dispatch(switchLanguage(spoken()))));

/** A server gives each page a store of its own. */
export const Connection = createContext<{ store: ClientStore; firstScreen?: FirstScreen }>({
  store,
});

/** The store and the toasts. The landing page loads them only for the parts that need them. */
export function Connected({ children }: { children: ReactNode }) {
  return <StoreProvider {...use(Connection)}>{children}</StoreProvider>;
}
