import { switchLanguage } from '@synchronia/domain/client';
import { StoreProvider } from '@synchronia/ui';
import type { ReactNode } from 'react';
import type { Phone } from '../client/phone';
import { renderElement } from '../design';

/** Draws a shopper's component on a phone's store, with its toasts, as the web app does. */
export const renderOn = ({ store }: Phone, element: ReactNode) =>
  renderElement(element, {
    messages: store.getMessages(),
    onLanguage: (messages) => store.dispatch(switchLanguage(messages)),
    around: (children) => <StoreProvider store={store}>{children}</StoreProvider>,
  });
