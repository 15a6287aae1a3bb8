import { paths } from '@synchronia/domain';
import { BackButton, GroupView } from '@synchronia/ui';
import { useParams } from 'react-router-dom';

export default function GroupPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.myDeals} />
      <GroupView groupId={id} />
    </>
  );
}
