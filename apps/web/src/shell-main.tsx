import { recoverFromMissingChunks } from '@synchronia/ui';
import { loadDeviceLanguage } from '@synchronia/ui';
import { lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app';
import ConnectedRoutes from './app/connected-routes';

recoverFromMissingChunks();

const LandingPage = lazy(() => import('./pages/landing-page'));

void loadDeviceLanguage().then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <BrowserRouter useTransitions={false}>
      <App landing={<LandingPage />} connected={<ConnectedRoutes />} />
    </BrowserRouter>,
  ),
);
