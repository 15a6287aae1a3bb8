import { listMapMarkers } from '../../map/map.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

export const mapApi = api.injectEndpoints({
  endpoints: (build) => ({
    // Every pan is a new entry that is unlikely to be asked for again.
    listMapMarkers: build.query({ ...endpoint(listMapMarkers), keepUnusedDataFor: 10 }),
  }),
});
