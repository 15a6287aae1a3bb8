import { Toasts } from '@synchronia/ui';
import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import { store } from './client-store';

/** The store and the toasts. The landing page loads them only for the parts that need them. */
export function Connected({ children }: { children: ReactNode }) {
  return (
    <Provider store={store}>
      <Toasts>{children}</Toasts>
    </Provider>
  );
}
