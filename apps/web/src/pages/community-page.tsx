import { MasterDetail } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { Community, LinkedProfile, PersonProfile, PersonPrompt } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useUrlValue } from '../app/url-state';
import { useDetailSelection } from '../app/use-detail-selection';

const listPath = paths.community;

export default function CommunityPage() {
  const { id, code } = useParams();
  const [tab, onTab] = useUrlValue('tab');
  const selection = useDetailSelection({
    listPath,
    detailPath: paths.mobilePerson,
    routeId: id,
  });
  return (
    <MasterDetail
      listPath={listPath}
      master={<Community tab={tab} onTab={onTab} {...selection} />}
      detail={
        code ? (
          <LinkedProfile code={code} />
        ) : (
          selection.selectedId && <PersonProfile personId={selection.selectedId} />
        )
      }
      prompt={<PersonPrompt />}
    />
  );
}
