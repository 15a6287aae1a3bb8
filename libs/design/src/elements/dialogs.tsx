import { mdiClose } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import Typography from '@mui/material/Typography';
import { type ReactNode, useId, useState } from 'react';
import { useCoreMessages } from '../design-root';
import { clampLines, row } from '../theme/mixins';
import { BusyButton } from './buttons';
import { IconAction } from './icon-action';
import { useCloseOnBack } from './page-history';

interface DialogFrameProps {
  title: string;
  maxWidthPx?: number;
  /** Called once it has faded out: the time to unmount it. */
  onClosed(): void;
  /** In place of closing at once on Back, Escape, the cross or a tap outside: to ask first. */
  onDismiss?(close: () => void): void;
  children: (close: () => void) => ReactNode;
}

/** A dialog that is open for as long as it is mounted, so that its code can load on demand. */
export function DialogFrame({
  title,
  maxWidthPx = 480,
  onClosed,
  onDismiss,
  children,
}: DialogFrameProps) {
  const messages = useCoreMessages();
  const [isOpen, setIsOpen] = useState(true);
  const titleId = useId();
  const close = () => setIsOpen(false);
  const dismiss = () => (onDismiss ? onDismiss(close) : close());
  useCloseOnBack(isOpen, dismiss);

  return (
    <Dialog
      open={isOpen}
      onClose={dismiss}
      aria-labelledby={titleId}
      slotProps={{
        transition: { onExited: onClosed },
        paper: {
          sx: { m: 1, width: '100%', maxWidth: maxWidthPx, maxHeight: 'calc(100% - 16px)' },
        },
      }}
    >
      <Box sx={{ ...row, gap: 1, py: 1, pl: 2.5, pr: 1 }}>
        <Typography id={titleId} variant="h3" component="h2" sx={{ ...clampLines(2), flex: 1 }}>
          {title}
        </Typography>
        <IconAction label={messages.general.close} onClick={dismiss} icon={mdiClose} />
      </Box>
      {children(close)}
    </Dialog>
  );
}

interface ConfirmDialogProps {
  title: string;
  question: string;
  confirmLabel: string;
  keepLabel: string;
  /** The dialog closes once this has settled. */
  onConfirm(): unknown;
  onClosed(): void;
}

/** Asks before a step that cannot be undone. */
export function ConfirmDialog(props: ConfirmDialogProps) {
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
