import { useEffectEvent, useLayoutEffect } from 'react';
import { coverPage } from './page-history';

/** For every overlay. `close` may keep it open, and the next Back then calls it again. */
export function useCloseOnBack(isOpen: boolean, close: () => void) {
  const onBack = useEffectEvent(close);
  useLayoutEffect(() => (isOpen ? coverPage(() => onBack()) : undefined), [isOpen]);
}
