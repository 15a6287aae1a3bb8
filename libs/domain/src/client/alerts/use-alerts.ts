import type { AlertSwitch } from '../../alerts/alert-switches';
import type { AlertArea } from '../../alerts/alerts.schemas';
import type { Business } from '../../businesses/business';
import { messages } from '../../messages/messages';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { tellOutcome } from '../notices/tell-outcome';
import { useOutcome } from '../notices/use-outcome';
import { useClientDispatch } from '../store-hooks';
import { alertsApi } from './alerts.api';

const text = messages.alerts;

export const useAlerts = () =>
  toDetail(
    alertsApi.useListAlertsQuery({}, { ...DETAIL_OPTIONS, refetchOnMountOrArgChange: true }),
    (answer) => answer,
  );

export function useAlertActions() {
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
