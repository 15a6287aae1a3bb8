export {
  dayText,
  figureText,
  type Measure,
  MEASURES,
  shortFigure,
  useRedemptionsCsv,
  useWeekStats,
} from './figures/figures';
export type { ShownVoucher, TillScreen, Verdict } from './till/till-screen';
export { useToday } from './till/today';
export { type Till, useCodeEntry, useTill, useUndoTimeLeft } from './till/use-till';
