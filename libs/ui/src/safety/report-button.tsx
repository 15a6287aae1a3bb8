import { mdiFlagOutline } from '@mdi/js';
import { messages, type ReportTarget } from '@synchronia/domain';
import { QuietButton } from './quiet-button';
import { useReportDialog } from './use-report-dialog';

export function ReportButton(target: ReportTarget) {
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
