import { text } from 'node:stream/consumers';
import { CacheProvider } from '@emotion/react';
import { ServerAddress } from '@synchronia/design';
import { messagesFor, type PageRenderer, paths } from '@synchronia/domain';
import { api, createClientStore, openFirstScreen } from '@synchronia/domain/client';
import { prerenderToNodeStream } from 'react-dom/static';
import App from '../app/app';
import { Connection } from '../app/connected';
import { preloadPage } from '../app/public-pages';
import { Root } from '../app/root';
import { Entrance } from '../landing/entrance';
import { browserPlatform } from '../platform/browser-platform';
import { createStyleCache, styleElements } from './page-styles';
import { writeDocument } from './write-document';

export { scriptHash } from './write-document';

/** Draws a page with a store and a sheet of styles of its own, so that no two requests share anything. */
export const renderPage: PageRenderer['renderPage'] = async ({ url, language, head, screen }) => {
  const { pathname } = new URL(url);
  const isLanding = pathname === paths.landing;
  await (isLanding ? import('../landing/deals-island') : preloadPage(pathname));

  const messages = messagesFor(language);
  // Drawing runs no effect, so nothing of the platform is ever called.
  const store = createClientStore({ ...browserPlatform, messages });
  store.dispatch(openFirstScreen(screen));
  const styles = createStyleCache();

  const errors: unknown[] = [];
  try {
    const { prelude } = await prerenderToNodeStream(
      <CacheProvider value={styles}>
        <ServerAddress value={url}>
          <Connection value={{ store, firstScreen: screen }}>
            {isLanding ? (
              <Entrance messages={messages} screen={screen} />
            ) : (
              <Root messages={messages}>
                <App />
              </Root>
            )}
          </Connection>
        </ServerAddress>
      </CacheProvider>,
      // React would otherwise put a large part at the end, with an inline script to move it.
      { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
    );
    if (errors.length) throw errors[0];
    return writeDocument({
      isLanding,
      language,
      head,
      markup: await text(prelude),
      styles: styleElements(styles),
      screen,
    });
  } finally {
    // Each cached answer has a timer, which would hold the store for minutes.
    store.dispatch(api.util.resetApiState());
  }
};
