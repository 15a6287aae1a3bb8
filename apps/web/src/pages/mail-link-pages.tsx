import { paths } from '@synchronia/domain';
import { AuthLayout, ConfirmEmailPanel, NewPasswordPanel } from '@synchronia/ui';
import { useLocation, useNavigate } from 'react-router-dom';

export function ConfirmEmailPage() {
  return (
    <AuthLayout>
      <ConfirmEmailPanel token={useLocation().hash.slice(1)} />
    </AuthLayout>
  );
}

export function ResetPasswordPage() {
  const navigate = useNavigate();
  const { hash, search } = useLocation();
  // Firebase's mail carries its code in the query.
  const token = new URLSearchParams(search).get('oobCode') ?? hash.slice(1);
  return (
    <AuthLayout>
      <NewPasswordPanel token={token} onDone={() => navigate(paths.login, { replace: true })} />
    </AuthLayout>
  );
}
