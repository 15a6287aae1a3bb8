import { paths } from '@synchronia/domain';
import { DealDetail, FavoriteList, FavoritePrompt, MasterDetail } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useDetailSelection } from '../app/use-detail-selection';
import { useUrlValue } from '../app/use-url-value';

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
