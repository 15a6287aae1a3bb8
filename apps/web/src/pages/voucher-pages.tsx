import { BackButton } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { MyDeals, VoucherView } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useUrlValue } from '../app/url-state';

export function MyDealsPage() {
  const [tab, setTab] = useUrlValue('tab');
  return <MyDeals tab={tab === 'groups' || tab === 'vouchers' ? tab : undefined} onTab={setTab} />;
}

export function VoucherPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.myDeals} />
      <VoucherView voucherId={id} />
    </>
  );
}
