import { mdiFlagOutline } from '@mdi/js';
import { OnDemand, QuietButton } from '@synchronia/design';
import type { ReportTarget } from '@synchronia/domain';
import { type NamedPerson, useMessages } from '@synchronia/domain/client';
import { lazy, useState } from 'react';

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

export function ReportButton(target: ReportTarget) {
  const messages = useMessages();
  const { open, dialog } = useReportDialog(target);
  return (
    <>
      <QuietButton icon={mdiFlagOutline} onClick={open}>
        {messages.safety.report[target.kind]}
      </QuietButton>
      {dialog}
    </>
  );
}
