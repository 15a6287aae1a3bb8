import Button from '@mui/material/Button';
import {
  type Coordinates,
  DEFAULT_FILTERS,
  DISTANCES_METRES,
  formatDistance,
  messages,
  metresBetween,
  nearestTo,
} from '@synchronia/domain';
import { useAreaChoice, useAreas } from '@synchronia/domain/client';
import { EmptyState } from '../feedback/empty-state';
import emptyPicture from '../pictures/empty-deals.webp';
import type { FilterControls } from './filter-controls';

const text = messages.deals;

type Props = Pick<FilterControls, 'filters' | 'onChange'> & { position: Coordinates };

export function EmptyFeed({ position, filters, onChange }: Props) {
  const { areas = [] } = useAreas();
  const { choose } = useAreaChoice();
  const wider = DISTANCES_METRES.find((metres) => metres > filters.distanceMetres);
  const nearest = nearestTo(
    position,
    areas.filter((area) => area.hasDeals),
  );
  const isNarrowed =
    filters.category !== 'All' ||
    filters.maxPrice > 0 ||
    filters.participants > 0 ||
    filters.openNow ||
    filters.endingSoon;

  return (
    <EmptyState picture={emptyPicture} text={text.empty}>
      {wider && (
        <Button variant="contained" onClick={() => onChange({ distanceMetres: wider })}>
          {text.widen(formatDistance(wider))}
        </Button>
      )}
      {isNarrowed && (
        <Button
          variant="outlined"
          onClick={() => onChange({ ...DEFAULT_FILTERS, distanceMetres: filters.distanceMetres })}
        >
          {text.clearFilters}
        </Button>
      )}
      {nearest && metresBetween(position, nearest) > filters.distanceMetres && (
        <Button variant="outlined" onClick={() => choose(nearest)}>
          {text.goToArea(nearest.name)}
        </Button>
      )}
    </EmptyState>
  );
}
