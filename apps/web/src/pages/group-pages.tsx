import { BackButton } from '@synchronia/design';
import { type LoginPanel, paths } from '@synchronia/domain';
import { useAuth, useSession } from '@synchronia/domain/client';
import { GroupView, Invitation } from '@synchronia/ui';
import { Navigate, useNavigate, useParams } from 'react-router-dom';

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
  const { showPanel } = useAuth();
  const navigate = useNavigate();

  function enter(panel: LoginPanel) {
    showPanel(panel);
    void navigate(paths.login, { state: { returnTo: paths.group(id) } });
  }

  if (identity) return <Navigate to={paths.group(id)} replace />;
  return <Invitation groupId={id} onEnter={enter} />;
}
