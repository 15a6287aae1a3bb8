import { paths } from '@synchronia/domain';
import { AuthLayout, NewPasswordPanel } from '@synchronia/ui';
import { useLocation, useNavigate } from 'react-router-dom';

export default function ResetPasswordPage() {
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
