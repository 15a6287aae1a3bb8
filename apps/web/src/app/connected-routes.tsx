import { setupListeners } from '@reduxjs/toolkit/query';
import { paths } from '@synchronia/domain';
import { restoreSession } from '@synchronia/domain/client';
import { Spinner } from '@synchronia/ui';
import { lazy, Suspense } from 'react';
import { Route, Routes } from 'react-router-dom';
import HomePage from '../pages/home-page';
import { shareSessionBetweenTabs } from '../platform/share-session-between-tabs';
import { store } from './client-store';
import { Connected } from './connected';
import { SignedInLayout } from './signed-in-layout';

const ConfirmEmailPage = lazy(() => import('../pages/confirm-email-page'));
const LoginPage = lazy(() => import('../pages/login-page'));
const NotFoundPage = lazy(() => import('../pages/not-found-page'));
const ResetPasswordPage = lazy(() => import('../pages/reset-password-page'));

void store.dispatch(restoreSession());
setupListeners(store.dispatch);
shareSessionBetweenTabs(store);

/** Every page but the landing page. */
export default function ConnectedRoutes() {
  return (
    <Connected>
      <Suspense fallback={<Spinner />}>
        <Routes>
          <Route path={paths.login} element={<LoginPage />} />
          <Route path={paths.confirmEmail} element={<ConfirmEmailPage />} />
          <Route path={paths.resetPassword} element={<ResetPasswordPage />} />
          <Route element={<SignedInLayout />}>
            <Route path={paths.home} element={<HomePage />} />
          </Route>
          <Route path="*" element={<NotFoundPage />} />
        </Routes>
      </Suspense>
    </Connected>
  );
}
