import {
  followBusiness,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  setAlertSwitch,
} from '../alerts/alerts.contract';
import type { AlertArea } from '../alerts/alerts.schemas';
import type { Business } from '../businesses/businesses.schemas';
import type { AlertSwitch } from '../choices';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail } from './api/queries';
import { tellOutcome, useOutcome } from './notices';
import { useClientDispatch, useMessages } from './store-hooks';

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

/** The businesses and areas that the user follows, and which kinds of alert are off. */
export const useAlerts = () =>
  toDetail(
    alertsApi.useListAlertsQuery({}, { ...DETAIL_OPTIONS, refetchOnMountOrArgChange: true }),
    (answer) => answer,
  );

/** Follows, saves, removes and switches alerts. Each tells the shopper how it went. */
export function useAlertActions() {
  const text = useMessages().alerts;
  const dispatch = useClientDispatch();
  const outcomeOf = useOutcome();
  const [follow, following] = alertsApi.useFollowBusinessMutation();
  const [saveArea, saving] = alertsApi.useSaveAreaAlertMutation();
  const [remove, removing] = alertsApi.useRemoveAlertMutation();
  const [setSwitch] = alertsApi.useSetAlertSwitchMutation();

  return {
    isBusy: following.isLoading || saving.isLoading || removing.isLoading,
    follow: ({ _id: bsnId, title }: Business) =>
      dispatch(tellOutcome(follow({ params: { bsnId } }), text.followed(title))),
    saveArea: (body: AlertArea) => dispatch(tellOutcome(saveArea({ body }), text.saved)),
    remove: (alertId: string) =>
      dispatch(tellOutcome(remove({ params: { alertId } }), text.removed)),
    /** Resolves once the list shows the change, so that a switch does not flick back meanwhile. */
    async setSwitch(kind: AlertSwitch, isOn: boolean) {
      await outcomeOf(setSwitch({ body: { kind, isOn } }));
      await dispatch(alertsApi.util.getRunningQueryThunk('listAlerts', {}));
    },
  };
}
