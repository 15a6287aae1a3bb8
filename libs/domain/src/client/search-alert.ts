import { saveSearchAlert } from '../alerts/alerts.contract';
import type { SearchAlert } from '../alerts/alerts.schemas';
import { isSameAlert } from '../alerts/search-alerts';
import { alertsApi, useAlertActions, useAlerts } from './alerts';
import { endpoint } from './api/endpoints';
import { tellOutcome } from './notices';
import { useClientDispatch, useMessages } from './store-hooks';

const searchAlertApi = alertsApi.injectEndpoints({
  endpoints: (build) => ({
    saveSearchAlert: build.mutation({ ...endpoint(saveSearchAlert), invalidatesTags: ['Alerts'] }),
  }),
});

/** Whether the shopper has this alert, and the way to turn it on or off. See `searchAlertFor`. */
export function useSearchAlert(wanted: SearchAlert, namesPlace: boolean) {
  const text = useMessages().alerts;
  const dispatch = useClientDispatch();
  const { data } = useAlerts();
  const { remove } = useAlertActions();
  const [save] = searchAlertApi.useSaveSearchAlertMutation();
  const saved = data?.areas.find((area) => isSameAlert(area, wanted, namesPlace));

  return {
    isOn: saved !== undefined,
    /** The shopper has switched off every alert of this kind. */
    isMuted: data?.switchedOff.includes('saved-area') ?? false,
    /** Resolves once `isOn` shows the outcome. */
    async toggle() {
      await (saved ? remove(saved._id) : dispatch(tellOutcome(save({ body: wanted }), text.saved)));
      await dispatch(alertsApi.util.getRunningQueryThunk('listAlerts', {}));
    },
  };
}
