import { BackButton } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { DealDetail } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { PublicLayout } from '../app/public-layout';

export default function DealPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.explore} />
      <DealDetail dealId={id} />
    </>
  );
}

export function PublicDealPage() {
  const { id = '' } = useParams();
  return (
    <PublicLayout appPath={paths.deal(id)}>
      <DealDetail dealId={id} />
    </PublicLayout>
  );
}
