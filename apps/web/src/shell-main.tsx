import '@synchronia/browser/older-browsers';
import { currentPage, recoverFromMissingChunks } from '@synchronia/design';
import type { FirstScreen } from '@synchronia/domain';
import { openFirstScreen, resumeFirstScreen } from '@synchronia/domain/client';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import App from './app/app';
import { Connection, store } from './app/connected';
import { preloadPage } from './app/public-pages';
import { Root } from './app/root';
import { runSession } from './app/run-session';
import { readHandedScreen } from './first-screen/handed-screen';
import { catchUpWithPage } from './first-screen/take-over';
import { takeFirstAnswers } from './head-start/take-first-answers';
import { loadDeviceLanguage, speaksAsDrawn } from './platform/device-language';

recoverFromMissingChunks();

const root = document.getElementById('root') as HTMLElement;

async function drawOnDevice() {
  runSession();
  await loadDeviceLanguage();
  await takeFirstAnswers(store);
  createRoot(root).render(
    <Root>
      <App />
    </Root>,
  );
}

async function takeOver(firstScreen: FirstScreen) {
  await Promise.all([loadDeviceLanguage(), preloadPage(location.pathname)]);
  store.dispatch(openFirstScreen(firstScreen));

  function onTakenOver() {
    runSession(resumeFirstScreen(firstScreen));
    catchUpWithPage(store);
  }
  const page = (
    <Connection value={{ store, firstScreen }}>
      <Root>
        <App onTakenOver={onTakenOver} />
      </Root>
    </Connection>
  );
  // Back can lead to an entry of someone else's, from which the app leads away.
  const { owner } = currentPage();
  const isAnothers = owner && firstScreen.shopper && owner !== firstScreen.shopper.identity.uid;
  // In a transition the work is done in slices, and a tap or a scroll comes between them.
  if (speaksAsDrawn() && !isAnothers) startTransition(() => void hydrateRoot(root, page));
  else createRoot(root).render(page);
}

const handed = readHandedScreen();
if (handed) takeOver(handed).catch(() => window.early && (window.early.hasFailed = true));
else void drawOnDevice();
