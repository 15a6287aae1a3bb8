import { BackButton } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { DealDetail } from '@synchronia/ui';
import { useParams } from 'react-router-dom';

export default function DealPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.explore} />
      <DealDetail dealId={id} />
    </>
  );
}
