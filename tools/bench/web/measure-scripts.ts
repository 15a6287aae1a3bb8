import { FEED, LANDING } from '../../budgets/first-screens';
import { weighScripts } from '../../budgets/weigh-scripts';
import type { Row } from '../report';

const TARGETS_KB = [
  [LANDING, 115],
  [FEED, 180],
] as const;

export const measureScripts = (): Row[] =>
  TARGETS_KB.map(([screen, atMost]) => ({
    measure: `JavaScript of the ${screen.name}, brotli`,
    value: weighScripts(screen).totalBytes / 1000,
    unit: 'KB',
    target: { atMost },
  }));
