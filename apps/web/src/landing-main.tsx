import '@synchronia/browser/older-browsers';
import { recoverFromMissingChunks } from '@synchronia/design';
import { coreMessages } from '@synchronia/domain';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Entrance } from './landing/entrance';
import { holdIslandsUntilInteraction } from './landing/island';
import { currentTranslation, loadDeviceLanguage } from './platform/device-language';

recoverFromMissingChunks();

// The app goes on telling the server of a sign-out that did not get through.
void Promise.resolve()
  .then(() => (localStorage.getItem('owedSignOut') ? import('./app/app') : undefined))
  .catch(() => undefined);

const root = document.getElementById('root') as HTMLElement;

void loadDeviceLanguage().then(() => {
  // The server guessed the page's language, and the development server sends it empty.
  const { language } = (currentTranslation() ?? coreMessages).general;
  if (root.hasChildNodes() && document.documentElement.lang === language) {
    holdIslandsUntilInteraction();
    hydrateRoot(root, <Entrance />);
  } else {
    createRoot(root).render(<Entrance />);
  }
});
