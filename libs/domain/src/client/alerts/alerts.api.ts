import {
  followBusiness,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  setAlertSwitch,
} from '../../alerts/alerts.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';

const invalidatesTags = ['Alerts'] as const;

export const alertsApi = api.enhanceEndpoints({ addTagTypes: ['Alerts'] }).injectEndpoints({
  endpoints: (build) => ({
    listAlerts: build.query({ ...endpoint(listAlerts), providesTags: ['Alerts'] }),
    followBusiness: build.mutation({ ...endpoint(followBusiness), invalidatesTags }),
    saveAreaAlert: build.mutation({ ...endpoint(saveAreaAlert), invalidatesTags }),
    removeAlert: build.mutation({ ...endpoint(removeAlert), invalidatesTags }),
    setAlertSwitch: build.mutation({ ...endpoint(setAlertSwitch), invalidatesTags }),
  }),
});
