import { mdiFlagOutline } from '@mdi/js';
import { QuietButton, useOverlay } from '@synchronia/design';
import type { ReportTarget } from '@synchronia/domain';
import { type NamedPerson, useMessages } from '@synchronia/domain/client';
import { lazy } from 'react';

const ReportDialog = lazy(() => import('./report-dialog'));

export const useReportDialog = (target: ReportTarget, writer?: NamedPerson) =>
  useOverlay((onClosed) => <ReportDialog target={target} writer={writer} onClosed={onClosed} />);

export function ReportButton(target: ReportTarget) {
  const messages = useMessages();
  const [dialog, open] = useReportDialog(target);
  return (
    <>
      <QuietButton icon={mdiFlagOutline} onClick={open}>
        {messages.safety.report[target.kind]}
      </QuietButton>
      {dialog}
    </>
  );
}
