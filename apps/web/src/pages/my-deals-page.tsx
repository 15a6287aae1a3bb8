import { MyDeals } from '@synchronia/ui';
import { useUrlValue } from '../app/use-url-value';

export default function MyDealsPage() {
  const [tab, setTab] = useUrlValue('tab');
  return <MyDeals tab={tab === 'groups' || tab === 'vouchers' ? tab : undefined} onTab={setTab} />;
}
