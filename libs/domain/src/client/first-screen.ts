import { createContext, use, useSyncExternalStore } from 'react';
import type { FirstScreen } from '../first-screen/first-screen';

/** What the server drew this page from. Undefined where the device drew it. */
export const FirstScreenContext = createContext<FirstScreen | undefined>(undefined);

const never = () => () => undefined;

/** The first screen while the server draws it and while the device draws the same, and then undefined. */
export function useWhileFirstDrawn() {
  const screen = use(FirstScreenContext);
  return useSyncExternalStore(
    never,
    () => undefined,
    () => screen,
  );
}
