import { AuthLayout, ConfirmEmailPanel } from '@synchronia/ui';
import { useLocation } from 'react-router-dom';

export default function ConfirmEmailPage() {
  return (
    <AuthLayout>
      <ConfirmEmailPanel token={useLocation().hash.slice(1)} />
    </AuthLayout>
  );
}
