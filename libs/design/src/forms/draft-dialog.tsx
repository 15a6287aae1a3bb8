import Box from '@mui/material/Box';
import type { Failure } from '@synchronia/domain';
import { useFormikContext } from 'formik';
import { type ReactNode, useEffect, useState } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useCoreMessages } from '../design-root';
import { ConfirmDialog, DialogFrame } from '../elements/dialogs';
import { Form } from './form';

type Outcome = Failure | undefined;

interface Props<Values> {
  title: string;
  maxWidthPx?: number;
  schema: AnyObjectSchema;
  initialValues: Values;
  onSubmit(values: Values): Promise<Outcome>;
  onClosed(): void;
  /** `closeIfDone` is for a step of the form's own, beside the submit. */
  children(closeIfDone: (failure: Outcome) => Outcome): ReactNode;
}

/** A form in a dialog, which asks before it throws away what was typed. */
export function DraftDialog<Values extends Record<string, string>>(props: Props<Values>) {
  const text = useCoreMessages().general;
  const { title, maxWidthPx, schema, initialValues, onSubmit, onClosed, children } = props;
  const [isChanged, setIsChanged] = useState(false);
  const [isAsking, setIsAsking] = useState(false);

  function content(close: () => void) {
    function closeIfDone(failure: Outcome) {
      if (!failure) close();
      return failure;
    }
    return (
      <Box sx={{ px: 2.5, pb: 2.5 }}>
        <Form
          label={title}
          schema={schema}
          initialValues={initialValues}
          onSubmit={(values) => onSubmit(values).then(closeIfDone)}
        >
          <ChangeWatch onChange={setIsChanged} />
          {children(closeIfDone)}
        </Form>
        {isAsking && (
          <ConfirmDialog
            title={text.discardTitle}
            question={text.discardQuestion}
            confirmLabel={text.discard}
            keepLabel={text.keepWriting}
            onConfirm={close}
            onClosed={() => setIsAsking(false)}
          />
        )}
      </Box>
    );
  }

  return (
    <DialogFrame
      title={title}
      maxWidthPx={maxWidthPx}
      onDismiss={(close) => (isChanged ? setIsAsking(true) : close())}
      onClosed={onClosed}
    >
      {content}
    </DialogFrame>
  );
}

function ChangeWatch({ onChange }: { onChange(isChanged: boolean): void }) {
  const { dirty } = useFormikContext();
  useEffect(() => onChange(dirty), [dirty, onChange]);
  return null;
}
