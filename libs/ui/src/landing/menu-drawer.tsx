import { mdiClose } from '@mdi/js';
import Drawer from '@mui/material/Drawer';
import { IconAction, useCloseOnBack, useCoreMessages } from '@synchronia/design';
import type { ReactNode } from 'react';

interface Props {
  isOpen: boolean;
  onClose(): void;
  children: ReactNode;
}

export default function MenuDrawer({ isOpen, onClose, children }: Props) {
  const messages = useCoreMessages();
  useCloseOnBack(isOpen, onClose);
  return (
    <Drawer
      anchor="right"
      open={isOpen}
      onClose={onClose}
      slotProps={{
        transition: { appear: true },
        paper: { 'aria-label': messages.landing.menu, sx: { width: 280, p: 2, pt: 1.75, gap: 2 } },
      }}
    >
      <IconAction
        label={messages.landing.closeMenu}
        onClick={onClose}
        sx={{ alignSelf: 'end' }}
        icon={mdiClose}
      />
      {children}
    </Drawer>
  );
}
