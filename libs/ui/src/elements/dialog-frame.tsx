import { mdiClose } from '@mdi/js';
import Box from '@mui/material/Box';
import Dialog from '@mui/material/Dialog';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import { type ReactNode, useId, useState } from 'react';
import { clampLines, row } from '../theme/mixins';
import { Icon } from './icon';
import { useCloseOnBack } from './use-close-on-back';

interface Props {
  title: string;
  maxWidthPx?: number;
  /** Called once it has faded out: the time to unmount it. */
  onClosed(): void;
  /** In place of closing at once on Back, Escape, the cross or a tap outside: to ask first. */
  onDismiss?(close: () => void): void;
  children: (close: () => void) => ReactNode;
}

/** A dialog that is open for as long as it is mounted, so that its code can load on demand. */
export function DialogFrame({ title, maxWidthPx = 480, onClosed, onDismiss, children }: Props) {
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
        <IconButton aria-label={messages.general.close} onClick={dismiss}>
          <Icon path={mdiClose} />
        </IconButton>
      </Box>
      {children(close)}
    </Dialog>
  );
}
