import { lazy, useState } from 'react';
import { OnDemand } from '../feedback/on-demand';

const AreaPicker = lazy(() => import('./area-picker'));

/** Draw `picker` anywhere that stays mounted, and call `open` from a button. */
export function useAreaPicker(onChosen?: () => void) {
  const [isOpen, setIsOpen] = useState(false);
  return {
    open: () => setIsOpen(true),
    picker: isOpen && (
      <OnDemand>
        <AreaPicker onChosen={onChosen} onClosed={() => setIsOpen(false)} />
      </OnDemand>
    ),
  };
}
