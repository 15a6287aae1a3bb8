import { AlertList } from '@synchronia/ui';

export default function AlertsPage() {
  return <AlertList />;
}
