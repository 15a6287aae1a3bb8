import '@synchronia/browser/older-browsers';
import { recoverFromMissingChunks } from '@synchronia/design';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { readHandedScreen } from './first-screen/handed-screen';
import { Entrance, loadApp } from './landing/entrance';
import { holdIslandsUntilInteraction } from './landing/island';
import { loadDeviceLanguage, speaksAsDrawn } from './platform/device-language';

recoverFromMissingChunks();

// The app goes on telling the server of a sign-out that did not get through.
void Promise.resolve()
  .then(() => (localStorage.getItem('owedSignOut') ? loadApp() : undefined))
  .catch(() => undefined);

const root = document.getElementById('root') as HTMLElement;
const entrance = <Entrance screen={readHandedScreen()} />;

void loadDeviceLanguage().then(() => {
  if (root.hasChildNodes() && speaksAsDrawn()) {
    holdIslandsUntilInteraction();
    hydrateRoot(root, entrance);
  } else {
    createRoot(root).render(entrance);
  }
});
