import type { ReportTarget } from '@synchronia/domain';
import type { NamedPerson } from '@synchronia/domain/client';
import { lazy, useState } from 'react';
import { OnDemand } from '../feedback/on-demand';

const ReportDialog = lazy(() => import('./report-dialog'));

/** Draw `dialog` anywhere that stays mounted, and call `open` from a button. */
export function useReportDialog(target: ReportTarget, writer?: NamedPerson) {
  const [isOpen, setIsOpen] = useState(false);
  return {
    open: () => setIsOpen(true),
    dialog: isOpen && (
      <OnDemand>
        <ReportDialog target={target} writer={writer} onClosed={() => setIsOpen(false)} />
      </OnDemand>
    ),
  };
}
