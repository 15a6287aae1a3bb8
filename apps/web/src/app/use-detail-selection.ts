import { type Selection, useIsWide } from '@synchronia/design';
import { useSearchParams } from 'react-router-dom';
import { KEEP_SCROLL } from './use-scroll-memory';

interface Routes {
  listPath: string;
  /** The detail's own route, which a narrow screen goes to. */
  detailPath(id: string): string;
  /** What the present route selects, if it is a detail's own. */
  routeId: string | undefined;
}

/** A wide screen selects in place, with `?selected=`. A narrow one goes to the detail's route. */
export function useDetailSelection({ listPath, detailPath, routeId }: Routes): Selection {
  const isWide = useIsWide();
  const [params] = useSearchParams();
  return {
    selectedId: routeId ?? (params.get('selected') || undefined),
    linkTo(id) {
      if (!isWide) return { to: detailPath(id) };
      const next = new URLSearchParams(params);
      next.set('selected', id);
      return { to: `${listPath}?${next}`, state: KEEP_SCROLL };
    },
  };
}
