import { NotFound } from '@synchronia/design';
import {
  activeFilters,
  categorySlug,
  changeSearch,
  paths,
  readAreaPage,
  refusedFilters,
  type SearchChanges,
  searchParameters,
} from '@synchronia/domain';
import { AreaFeed } from '@synchronia/ui';
import { useMemo } from 'react';
import { useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { PublicLayout } from '../app/public-layout';
import { usePageInUrl } from '../app/url-state';

const readFrom = (category: string | undefined, params: URLSearchParams) =>
  readAreaPage(category, (name) => params.get(name));

/** The public feed. Its category is in the path, and all else in the parameters. */
export default function AreaPage() {
  const { area = '', category } = useParams();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const { nextPage } = usePageInUrl();
  const shown = useMemo(() => readFrom(category, params), [category, params]);

  // A keyword arrives after a pause, by when the visitor may have changed a filter or left the page.
  function onChange(changes: SearchChanges) {
    const now =
      location.pathname === pathname && readFrom(category, new URLSearchParams(location.search));
    if (!now) return;
    const search = changeSearch(now.search, changes);
    const filters = { ...now.filters, ...changes.filters };
    const { category: _inPath, ...parameters }: Record<string, string> = search.keyword
      ? searchParameters(search)
      : Object.fromEntries(activeFilters(filters).map((name) => [name, String(filters[name])]));
    const slug = filters.category === 'All' ? undefined : categorySlug(filters.category);
    const query = String(new URLSearchParams(parameters));
    void navigate(paths.areaDeals(area, slug) + (query && `?${query}`), { replace: true });
  }

  const refused = refusedFilters((name) => params.get(name));
  return (
    <PublicLayout>
      {shown ? (
        <AreaFeed slug={area} {...shown} {...{ refused, nextPage, onChange }} />
      ) : (
        <NotFound />
      )}
    </PublicLayout>
  );
}
