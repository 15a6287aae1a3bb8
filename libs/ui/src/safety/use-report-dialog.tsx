import type { ReportTarget } from '@synchronia/domain';
import type { NamedPerson } from '@synchronia/domain/client';
import { lazy, Suspense, useState } from 'react';

const ReportDialog = lazy(() => import('./report-dialog'));

/** Draw `dialog` anywhere that stays mounted, and call `open` from a button. */
export function useReportDialog(target: ReportTarget, writer?: NamedPerson) {
  const [isOpen, setIsOpen] = useState(false);
  return {
    open: () => setIsOpen(true),
    dialog: isOpen && (
      <Suspense>
        <ReportDialog target={target} writer={writer} onClosed={() => setIsOpen(false)} />
      </Suspense>
    ),
  };
}
