import { DesignRoot } from '@synchronia/design';
import { coreMessages, type Messages, paths } from '@synchronia/domain';
import { type ReactNode, useSyncExternalStore } from 'react';
import { chooseLanguage, currentTranslation, watchLanguage } from '../platform/device-language';

const app = { homePath: paths.home, chooseLanguage };

/** The theme and the device's language, around both of the app's pages. A server gives `messages`. */
export function Root({ messages, children }: { messages?: Messages; children: ReactNode }) {
  const translation = useSyncExternalStore(watchLanguage, currentTranslation, currentTranslation);
  return (
    <DesignRoot app={app} messages={messages ?? translation ?? coreMessages}>
      {children}
    </DesignRoot>
  );
}
