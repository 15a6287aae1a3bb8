import {
  activeFilters,
  type DealFilters,
  DEFAULT_FILTERS,
  readFilters,
  readPageNumber,
  refusedFilters,
} from '@synchronia/domain';
import { useMemo } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

/** One parameter of the address, as state. Setting it adds no step to Back. */
export function useUrlValue(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();

  const { pathname } = useLocation();

  function set(value: string) {
    // A page stays up while the next one loads, and a value that is set after a pause would call the
    // shopper back.
    if (location.pathname !== pathname) return;
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }

  return [params.get(name) ?? '', set];
}

/** For a reader that runs no script: the page that a list opens on, and the address of the next. */
export function usePageInUrl() {
  const [params] = useSearchParams();
  const page = readPageNumber((name) => params.get(name));
  const next = new URLSearchParams(params);
  next.set('page', String((page ?? 1) + 1));
  return { page, nextPage: `?${next}` };
}

/** Filters live in the address, so that reload, Back and a shared link all keep them. */
export function useFiltersInUrl() {
  const [params, setParams] = useSearchParams();
  const filters = useMemo(() => readFilters((name) => params.get(name)), [params]);

  function onChange(changes: Partial<DealFilters>) {
    const changed = { ...filters, ...changes };
    const next = new URLSearchParams(params);
    for (const name of [...Object.keys(DEFAULT_FILTERS), 'page']) next.delete(name);
    for (const name of activeFilters(changed)) next.set(name, String(changed[name]));
    setParams(next, { replace: true });
  }

  return { filters, refused: refusedFilters((name) => params.get(name)), onChange };
}
