import { lazy } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app';
import { holdIslandsUntilInteraction } from './landing/island';
import LandingPage from './pages/landing-page';

const ConnectedRoutes = lazy(() => import('./app/connected-routes'));

const root = document.getElementById('root') as HTMLElement;
const app = (
  <BrowserRouter useTransitions={false}>
    <App landing={<LandingPage />} connected={<ConnectedRoutes />} />
  </BrowserRouter>
);

// The development server sends this page, not prerendered, for every address.
if (root.hasChildNodes()) {
  holdIslandsUntilInteraction();
  hydrateRoot(root, app);
} else {
  createRoot(root).render(app);
}
