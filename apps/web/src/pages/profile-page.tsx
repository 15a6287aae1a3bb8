import { MasterDetail, useIsWide } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useSession } from '@synchronia/domain/client';
import {
  AccountDeletion,
  AccountSecurity,
  PersonalInfo,
  ProfileEditor,
  ProfileHub,
  Support,
  SupportFooter,
} from '@synchronia/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDetailSelection } from '../app/use-detail-selection';

const listPath = paths.profile;

/** Always the signed-in user's own: the name and ids in its routes choose nothing. */
export default function ProfilePage({ section }: { section?: 'info' | 'edit' | 'support' }) {
  const { account } = useSession();
  const navigate = useNavigate();
  const isWide = useIsWide();
  const ownRoutes = new Map([
    ['info', paths.personalInfo(account?.username ?? '')],
    ['support', paths.support],
  ]);
  const { selectedId = '', linkTo } = useDetailSelection({
    listPath,
    detailPath: (id) => ownRoutes.get(id) ?? `${listPath}?selected=${id}`,
    routeId: section,
  });
  if (!account) return null;

  const showInfo = (username: string) =>
    void navigate(paths.personalInfo(username), { replace: true });
  const details = new Map<string, ReactNode>()
    .set('info', <PersonalInfo account={account} />)
    .set('edit', <ProfileEditor account={account} onDone={showInfo} />)
    .set('security', <AccountSecurity account={account} />)
    .set('support', <Support />)
    .set('delete', <AccountDeletion account={account} />);
  const entryId = ['security', 'support', 'delete'].includes(selectedId) ? selectedId : 'info';

  return (
    <>
      <MasterDetail
        listPath={listPath}
        master={
          <ProfileHub account={account} selectedId={isWide ? entryId : undefined} linkTo={linkTo} />
        }
        detail={details.get(selectedId)}
        prompt={details.get('info')}
      />
      {selectedId === 'support' && <SupportFooter />}
    </>
  );
}
