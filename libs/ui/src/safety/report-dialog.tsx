import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { DraftDialog, FormField, RadioGroup, row, SubmitButton } from '@synchronia/design';
import { REPORT_REASONS, reportForm, type ReportTarget } from '@synchronia/domain';
import { type NamedPerson, useBlocking, useMessages, useReport } from '@synchronia/domain/client';
import { Field } from 'formik';

const choice = {
  ...row,
  gap: 1.5,
  minHeight: 44,
  cursor: 'pointer',
  '& input': { width: 20, height: 20, m: 0, color: 'primary.main', accentColor: 'currentColor' },
};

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
              <Box key={reason} component="label" sx={choice}>
                <Field type="radio" name="reason" value={reason} />
                {text.reasons[reason]}
              </Box>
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
