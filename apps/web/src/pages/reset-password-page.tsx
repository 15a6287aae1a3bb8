import { paths } from '@synchronia/domain';
import { AuthLayout, NewPasswordPanel } from '@synchronia/ui';
import { useLocation, useNavigate } from 'react-router-dom';

export default function ResetPasswordPage() {
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  return (
    <AuthLayout>
      <NewPasswordPanel token={token} onDone={() => navigate(paths.login, { replace: true })} />
    </AuthLayout>
  );
}
