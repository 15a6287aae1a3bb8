import { checkRegion, listAreas } from '../../region/region.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

export const regionApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A mutation, which is neither cached nor retried: a shopper is waiting at a button.
    checkRegion: build.mutation(endpoint(checkRegion)),
    listAreas: build.query(endpoint(listAreas)),
  }),
});
