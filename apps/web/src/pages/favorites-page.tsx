import { MasterDetail } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { DealDetail, FavoriteList, FavoritePrompt } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useUrlValue } from '../app/url-state';
import { useDetailSelection } from '../app/use-detail-selection';

const listPath = paths.favorites;

export default function FavoritesPage() {
  const selection = useDetailSelection({
    listPath,
    detailPath: paths.favorite,
    routeId: useParams().id,
  });
  const [search, setSearch] = useUrlValue('search');
  return (
    <MasterDetail
      listPath={listPath}
      masterSide="right"
      master={<FavoriteList {...selection} search={search} onSearch={setSearch} />}
      detail={selection.selectedId && <DealDetail dealId={selection.selectedId} />}
      prompt={<FavoritePrompt />}
    />
  );
}
