import { messages } from '@synchronia/domain';
import { createClientStore, switchLanguage } from '@synchronia/domain/client';
import { StoreProvider } from '@synchronia/ui';
import type { ReactNode } from 'react';
import { browserPlatform } from '../platform/browser-platform';
import { currentTranslation, watchLanguage } from '../platform/device-language';

const spoken = () => currentTranslation() ?? messages;

export const store = createClientStore({ ...browserPlatform, messages: spoken() });
watchLanguage(() => void store.dispatch(switchLanguage(spoken())));

/** The store and the toasts. The landing page loads them only for the parts that need them. */
export function Connected({ children }: { children: ReactNode }) {
  return <StoreProvider store={store}>{children}</StoreProvider>;
}
