import { object, string } from 'yup';
import { textField } from '../contracts/fields';
import { AUDIENCES, planLimits } from './plan-rules';

/** What the form that starts a plan holds. An empty `meetAt` is "we'll agree". */
export const planForm = object({
  meetAt: string(),
  note: textField(planLimits.noteLength).label('The note'),
  audience: string().oneOf(AUDIENCES),
});
