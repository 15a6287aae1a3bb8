import Button from '@mui/material/Button';
import { DraftDialog, FormField, RadioChoice, RadioGroup, SubmitButton } from '@synchronia/design';
import { REPORT_REASONS, reportForm, type ReportTarget } from '@synchronia/domain';
import { type NamedPerson, useBlocking, useMessages, useReport } from '@synchronia/domain/client';

interface Props {
  target: ReportTarget;
  /** Can be blocked from here, since a writer who hides from community has no profile to open. */
  writer?: NamedPerson;
  onClosed(): void;
}

export default function ReportDialog({ target, writer, onClosed }: Props) {
  const text = useMessages().safety;
  const send = useReport(target);
  const { block } = useBlocking();

  return (
    <DraftDialog
      title={text.report[target.kind]}
      maxWidthPx={420}
      schema={reportForm}
      initialValues={{ reason: '', details: '' }}
      onSubmit={(values) => send(reportForm.cast(values))}
      onClosed={onClosed}
    >
      {(closeIfDone) => (
        <>
          <RadioGroup name="reason" label={text.reason}>
            {REPORT_REASONS.map((reason) => (
              <RadioChoice key={reason} name="reason" value={reason}>
                {text.reasons[reason]}
              </RadioChoice>
            ))}
          </RadioGroup>
          <FormField
            name="details"
            as="textarea"
            rows={2}
            label={text.details}
            hint={text.confidential}
          />
          <SubmitButton>{text.send}</SubmitButton>
          {writer && (
            <Button color="error" onClick={() => void block(writer).then(closeIfDone)}>
              {text.blockWriter}
            </Button>
          )}
        </>
      )}
    </DraftDialog>
  );
}
