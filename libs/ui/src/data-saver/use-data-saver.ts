import { useSyncExternalStore } from 'react';
import { isDataSaverOn, setDataSaver, watchDataSaver } from './data-saver-choice';

/** While it is on, download nothing that the shopper has not asked for. */
export function useDataSaver() {
  const isOn = useSyncExternalStore(watchDataSaver, isDataSaverOn, () => false);
  return { isOn, setIsOn: setDataSaver };
}
