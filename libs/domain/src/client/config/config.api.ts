import { getConfig } from '../../config/config.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

export const configApi = api.injectEndpoints({
  endpoints: (build) => ({ getConfig: build.query(endpoint(getConfig)) }),
});
