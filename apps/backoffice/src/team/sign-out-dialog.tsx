import { ConfirmDialog } from '@synchronia/design';
import { useBusinessMessages, useDeviceSession } from '@synchronia/domain/business';

export default function SignOutDialog({ onClosed }: { onClosed(): void }) {
  const text = useBusinessMessages().staff;
  return (
    <ConfirmDialog
      title={text.signOutTitle}
      question={text.signOutQuestion}
      confirmLabel={text.signOut}
      keepLabel={text.cancel}
      onConfirm={useDeviceSession().signOut}
      onClosed={onClosed}
    />
  );
}
