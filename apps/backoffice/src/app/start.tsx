import { setupListeners } from '@reduxjs/toolkit/query';
import { fetchWithProgress, followDeviceLanguage, getLocation, storage } from '@synchronia/browser';
import {
  DesignRoot,
  ErrorBoundary,
  MaterialTheme,
  OnDemand,
  PageRouter,
  recoverFromMissingChunks,
  Spinner,
  Toasts,
  usePage,
  useToast,
} from '@synchronia/design';
import {
  businessMessages,
  type BusinessPlatform,
  createBusinessStore,
  loadBusinessTranslation,
  restoreSession,
  useBusinessMessages,
  useNotices,
} from '@synchronia/domain/business';
import { type ReactNode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { useLocation } from 'react-router-dom';

const { chooseLanguage, currentTranslation, loadDeviceLanguage, watchLanguage } =
  followDeviceLanguage(loadBusinessTranslation);

const spoken = () => currentTranslation() ?? businessMessages;

/** Draws one of the two apps, in the device's language and on a store of its own. */
export async function start(
  office: BusinessPlatform['office'],
  homePath: string,
  routes: ReactNode,
) {
  recoverFromMissingChunks();
  await loadDeviceLanguage();
  const platform = { office, baseUrl: '', storage, getLocation, fetchWithProgress };
  const store = createBusinessStore({ ...platform, messages: spoken() });
  watchLanguage(() => store.setMessages(spoken()));
  setupListeners(store.dispatch);
  const restored = store.dispatch(restoreSession());

  createRoot(document.getElementById('root') as HTMLElement).render(
    <Provider store={store}>
      <Root app={{ homePath, chooseLanguage }}>{routes}</Root>
    </Provider>,
  );
  await restored;
}

type RootProps = Omit<Parameters<typeof DesignRoot>[0], 'messages'>;

function Root({ app, children }: RootProps) {
  return (
    <DesignRoot app={app} messages={useBusinessMessages()}>
      <MaterialTheme>
        <Toasts>
          <PageRouter>
            <Pages>{children}</Pages>
          </PageRouter>
        </Toasts>
      </MaterialTheme>
    </DesignRoot>
  );
}

function Pages({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const isBack = usePage().arrivedBy === 'POP';
  useNotices(useToast());
  useEffect(() => {
    if (!isBack) scrollTo(0, 0);
  }, [pathname, isBack]);
  return (
    <ErrorBoundary resetKey={pathname}>
      <OnDemand fallback={<Spinner />}>{children}</OnDemand>
    </ErrorBoundary>
  );
}
