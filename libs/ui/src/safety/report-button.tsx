import { mdiFlagOutline } from '@mdi/js';
import { QuietButton, useOverlay } from '@synchronia/design';
import type { ReportKind, ReportTarget } from '@synchronia/domain';
import { type NamedPerson, useMessages } from '@synchronia/domain/client';
import { lazy } from 'react';

const ReportDialog = lazy(() => import('./report-dialog'));

/** A message and a note have words of their own, which load with them. */
type Target = ReportTarget & { kind: Exclude<ReportKind, 'message' | 'note'> };

export function useReportDialog(target: Target, writer?: NamedPerson) {
  const title = useMessages().safety.report[target.kind];
  return useOverlay((onClosed) => (
    <ReportDialog title={title} target={target} writer={writer} onClosed={onClosed} />
  ));
}

export function ReportButton(target: Target) {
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
