import { BackButton } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useSession } from '@synchronia/domain/client';
import { GroupView, Invitation } from '@synchronia/ui';
import { Navigate, useParams } from 'react-router-dom';

export function GroupPage() {
  const { id = '' } = useParams();
  return (
    <>
      <BackButton otherwiseTo={paths.myDeals} />
      <GroupView groupId={id} />
    </>
  );
}

export function InvitationPage() {
  const { id = '' } = useParams();
  const { identity } = useSession();
  if (identity) return <Navigate to={paths.group(id)} replace />;
  return <Invitation groupId={id} />;
}
