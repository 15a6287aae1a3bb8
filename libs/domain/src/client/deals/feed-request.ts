import { type DealFilters, feedQuery } from '../../deals/deal-filters';
import type { Coordinates } from '../../region/coordinates';

export const feedRequest = ({ latitude, longitude }: Coordinates, filters: DealFilters) => ({
  params: { distance: filters.distanceMetres, latitude, longitude },
  query: feedQuery(filters),
});
