import Button from '@mui/material/Button';
import { DraftDialog, FormField, RadioChoice, RadioGroup, SubmitButton } from '@synchronia/design';
import { type Failure, REPORT_REASONS, reportForm, type ReportTarget } from '@synchronia/domain';
import { type NamedPerson, useBlocking, useMessages, useReport } from '@synchronia/domain/client';

interface Props {
  title: string;
  /** What the report will show the operator, where that is more than its target. */
  note?: string;
  target: ReportTarget;
  /** Can be blocked from here, since a writer who hides from community has no profile to open. */
  writer?: NamedPerson;
  afterSent?(): Promise<Failure | undefined>;
  onClosed(): void;
}

export default function ReportDialog(props: Props) {
  const { title, note, target, writer, afterSent, onClosed } = props;
  const text = useMessages().safety;
  const send = useReport(target);
  const { block } = useBlocking();

  return (
    <DraftDialog
      title={title}
      maxWidthPx={420}
      schema={reportForm}
      initialValues={{ reason: '', details: '' }}
      onSubmit={async (values) => (await send(reportForm.cast(values))) ?? afterSent?.()}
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
            hint={note ? `${note} ${text.confidential}` : text.confidential}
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
