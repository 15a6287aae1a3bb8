import {
  activeFilters,
  type DealFilters,
  DEFAULT_FILTERS,
  readFilters,
  refusedFilters,
} from '@synchronia/domain';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Filters live in the address, so that reload, Back and a shared link all keep them. */
export function useFiltersInUrl() {
  const [params, setParams] = useSearchParams();
  const filters = useMemo(() => readFilters((name) => params.get(name)), [params]);

  function onChange(changes: Partial<DealFilters>) {
    const changed = { ...filters, ...changes };
    const next = new URLSearchParams(params);
    for (const name of Object.keys(DEFAULT_FILTERS)) next.delete(name);
    for (const name of activeFilters(changed)) next.set(name, String(changed[name]));
    setParams(next, { replace: true });
  }

  return { filters, refused: refusedFilters((name) => params.get(name)), onChange };
}
