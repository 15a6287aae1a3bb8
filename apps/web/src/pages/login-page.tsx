import { LoginPanel, paths } from '@synchronia/domain';
import { useAuth, useSession } from '@synchronia/domain/client';
import { AuthLayout, LoginPanels } from '@synchronia/ui';
import { useLayoutEffect } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';

export default function LoginPage() {
  const { identity } = useSession();
  const { showPanel } = useAuth();
  const { returnTo = paths.home } = (useLocation().state ?? {}) as { returnTo?: string };
  const asksToSignUp = useSearchParams()[0].get('panel') === String(LoginPanel.signUp);

  useLayoutEffect(() => {
    if (asksToSignUp) showPanel(LoginPanel.signUp);
  }, [asksToSignUp, showPanel]);

  if (identity) return <Navigate to={returnTo} replace />;
  return (
    <AuthLayout>
      <LoginPanels returnTo={returnTo} />
    </AuthLayout>
  );
}
