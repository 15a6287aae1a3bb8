import { recoverFromMissingChunks } from '@synchronia/ui';
import { messages } from '@synchronia/domain';
import { loadDeviceLanguage } from '@synchronia/ui';
import { lazy } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app';
import { holdIslandsUntilInteraction } from './landing/island';
import LandingPage from './pages/landing-page';

recoverFromMissingChunks();

const ConnectedRoutes = lazy(() => import('./app/connected-routes'));

const root = document.getElementById('root') as HTMLElement;
const app = (
  <BrowserRouter useTransitions={false}>
    <App landing={<LandingPage />} connected={<ConnectedRoutes />} />
  </BrowserRouter>
);

void loadDeviceLanguage().then(() => {
  // The prerendered page is English, and the development server sends this one empty.
  if (root.hasChildNodes() && messages.general.language === 'en') {
    holdIslandsUntilInteraction();
    hydrateRoot(root, app);
  } else {
    createRoot(root).render(app);
  }
});
