import { DEFAULT_CONFIG } from '../site/config';
import { getConfig, sendContactMessage } from '../site/site.contract';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';

/** The endpoint for the operator's settings. */
export const configApi = api.injectEndpoints({
  endpoints: (build) => ({ getConfig: build.query(endpoint(getConfig)) }),
});

/** The operator's settings, and defaults with every extra off until they arrive. */
export const useConfig = () =>
  configApi.useGetConfigQuery({}, { refetchOnReconnect: true }).data ?? DEFAULT_CONFIG;

/** Whether groups are plans here, which takes the features `groups` and `friends`. */
export function useHasPlans() {
  const { features } = useConfig();
  return features.includes('groups') && features.includes('friends');
}

/** The endpoint for the contact form. */
export const contactApi = api.injectEndpoints({
  endpoints: (build) => ({ sendContactMessage: build.mutation(endpoint(sendContactMessage)) }),
});
