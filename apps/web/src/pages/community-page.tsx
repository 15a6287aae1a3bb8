import { MasterDetail } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { PeopleList, PersonProfile, PersonPrompt } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useDetailSelection } from '../app/use-detail-selection';

const listPath = paths.community;

export default function CommunityPage() {
  const selection = useDetailSelection({
    listPath,
    detailPath: paths.mobilePerson,
    routeId: useParams().id,
  });
  return (
    <MasterDetail
      listPath={listPath}
      master={<PeopleList {...selection} />}
      detail={selection.selectedId && <PersonProfile personId={selection.selectedId} />}
      prompt={<PersonPrompt />}
    />
  );
}
