import { DEFAULT_CONFIG } from '../../config/config';
import { configApi } from './config.api';

/** The operator's settings, and defaults with every extra off until they arrive. */
export const useConfig = () =>
  configApi.useGetConfigQuery({}, { refetchOnReconnect: true }).data ?? DEFAULT_CONFIG;
