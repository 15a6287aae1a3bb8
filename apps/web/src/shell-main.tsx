import '@synchronia/browser/older-browsers';
import { recoverFromMissingChunks } from '@synchronia/design';
import { createRoot } from 'react-dom/client';
import App from './app/app';
import { store } from './app/connected';
import { Root } from './app/root';
import { takeFirstAnswers } from './head-start/take-first-answers';
import { loadDeviceLanguage } from './platform/device-language';

recoverFromMissingChunks();

void loadDeviceLanguage()
  .then(() => takeFirstAnswers(store))
  .then(() =>
    createRoot(document.getElementById('root') as HTMLElement).render(
      <Root>
        <App />
      </Root>,
    ),
  );
