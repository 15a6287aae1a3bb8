import { paths } from '@synchronia/domain';
import { BackButton, VoucherView } from '@synchronia/ui';
import { useParams } from 'react-router-dom';

export default function VoucherPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.myDeals} />
      <VoucherView voucherId={id} />
    </>
  );
}
