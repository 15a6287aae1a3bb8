import { messages } from '../../messages/messages';
import type { ReportTarget } from '../../safety/report-choices';
import type { ReportDetails } from '../../safety/report-form';
import { tellOutcome } from '../notices/tell-outcome';
import { useClientDispatch } from '../store-hooks';
import { safetyApi } from './safety.api';

export function useReport(target: ReportTarget) {
  const dispatch = useClientDispatch();
  const [send] = safetyApi.useSendReportMutation();
  return (details: ReportDetails) =>
    dispatch(tellOutcome(send({ body: { ...target, ...details } }), messages.safety.sent));
}
