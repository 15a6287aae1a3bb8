import { listMapMarkers } from '../map/map.contract';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { toFailure } from '../contracts/failure';
import { type DealFilters, feedQuery, FILTER_DEBOUNCE_MS } from '../deals/deal-filters';
import type { MapWindow } from '../map/map.schemas';
import type { Coordinates } from '../region/coordinates';
import { useDebounced } from './api/queries';

const mapApi = api.injectEndpoints({
  endpoints: (build) => ({
    // Every pan is a new entry that is unlikely to be asked for again.
    listMapMarkers: build.query({ ...endpoint(listMapMarkers), keepUnusedDataFor: 10 }),
  }),
});

const MOVE_DEBOUNCE_MS = 200;

/** The feed's deals in a window. The last markers stay until the next ones arrive. */
export function useMapMarkers(
  { latitude, longitude }: Coordinates,
  filters: DealFilters,
  mapWindow: MapWindow,
) {
  const settled = useDebounced(filters, FILTER_DEBOUNCE_MS);
  const settledWindow = useDebounced(mapWindow, MOVE_DEBOUNCE_MS);
  const unordered = feedQuery({ ...settled, sort: 'recommended', nearestFirst: false });
  const { data, error, isFetching, refetch } = mapApi.useListMapMarkersQuery(
    {
      params: { distance: settled.distanceMetres, latitude, longitude },
      query: { ...unordered, ...settledWindow },
    },
    { refetchOnReconnect: true },
  );
  const failure = error && !isFetching ? toFailure(error) : undefined;
  return { markers: failure ? [] : data?.markers, failure, retry: refetch };
}
