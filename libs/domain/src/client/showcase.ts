import { listShowcaseDeals } from '../deals/deals.contract';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { useConfig } from './site';

const showcaseApi = api.injectEndpoints({
  endpoints: (build) => ({ listShowcaseDeals: build.query(endpoint(listShowcaseDeals)) }),
});

/** The best few deals, and areas to browse. Undefined until they come, and with `share` off. */
export function useShowcase() {
  const skip = !useConfig().features.includes('share');
  return showcaseApi.useListShowcaseDealsQuery({}, { skip }).data;
}
