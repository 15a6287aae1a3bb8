import {
  changeSearch,
  readSearch,
  refusedFilters,
  type SearchChanges,
  searchParameters,
} from '@synchronia/domain';
import { Explore } from '@synchronia/ui';
import { useLocation, useSearchParams } from 'react-router-dom';

const searchIn = (params: URLSearchParams) => readSearch((name) => params.get(name));

/** The search lives in the address, so that reload, Back and a shared link all keep it. */
export default function ExplorePage() {
  const [params, setParams] = useSearchParams();
  const { pathname } = useLocation();

  // A keyword arrives after a pause, by when the shopper may have changed a filter or left the page.
  function onChange(changes: SearchChanges, isStep = false) {
    if (location.pathname !== pathname) return;
    const search = changeSearch(searchIn(new URLSearchParams(location.search)), changes);
    setParams(searchParameters(search), { replace: !isStep });
  }

  const refused = refusedFilters((name) => params.get(name));
  return <Explore search={searchIn(params)} refused={refused} onChange={onChange} />;
}
