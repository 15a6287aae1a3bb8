import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { BusyButton } from './busy-button';
import { DialogFrame } from './dialog-frame';

interface Props {
  title: string;
  question: string;
  confirmLabel: string;
  keepLabel: string;
  /** The dialog closes once this has settled. */
  onConfirm(): unknown;
  onClosed(): void;
}

/** Asks before a step that cannot be undone. */
export function ConfirmDialog(props: Props) {
  const [isBusy, setIsBusy] = useState(false);

  async function confirm(close: () => void) {
    setIsBusy(true);
    await props.onConfirm();
    close();
  }

  return (
    <DialogFrame title={props.title} onClosed={props.onClosed}>
      {(close) => (
        <Box sx={{ display: 'grid', gap: 1, p: 2.5, pt: 0 }}>
          <Typography sx={{ mb: 1 }}>{props.question}</Typography>
          <BusyButton
            variant="contained"
            color="error"
            isBusy={isBusy}
            // The second half of the double tap that opened the dialog confirms nothing.
            onClick={({ detail: clickCount }) => clickCount < 2 && confirm(close)}
          >
            {props.confirmLabel}
          </BusyButton>
          <Button onClick={close}>{props.keepLabel}</Button>
        </Box>
      )}
    </DialogFrame>
  );
}
