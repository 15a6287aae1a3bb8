import './platform/older-browsers';
import { loadDeviceLanguage, recoverFromMissingChunks, ThemeRoot } from '@synchronia/ui';
import { createRoot } from 'react-dom/client';
import App from './app/app';
import { store } from './app/client-store';
import { takeFirstAnswers } from './head-start/take-first-answers';

recoverFromMissingChunks();

void loadDeviceLanguage()
  .then(() => takeFirstAnswers(store))
  .then(() =>
    createRoot(document.getElementById('root') as HTMLElement).render(
      <ThemeRoot>
        <App />
      </ThemeRoot>,
    ),
  );
