import { DesignRoot } from '@synchronia/design';
import { coreMessages, paths } from '@synchronia/domain';
import { type ReactNode, useSyncExternalStore } from 'react';
import { chooseLanguage, currentTranslation, watchLanguage } from '../platform/device-language';

const app = { homePath: paths.home, chooseLanguage };

/** The theme and the device's language, around both of the app's pages. */
export function Root({ children }: { children: ReactNode }) {
  const translation = useSyncExternalStore(watchLanguage, currentTranslation, currentTranslation);
  return (
    <DesignRoot app={app} messages={translation ?? coreMessages}>
      {children}
    </DesignRoot>
  );
}
