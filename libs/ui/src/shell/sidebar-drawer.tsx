import Drawer from '@mui/material/Drawer';
import { useCloseOnBack } from '@synchronia/design';
import { useMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { Sidebar } from './sidebar';

export default function SidebarDrawer({ onClosed }: { onClosed(): void }) {
  const messages = useMessages();
  const [isOpen, setIsOpen] = useState(true);
  useCloseOnBack(isOpen, () => setIsOpen(false));
  return (
    <Drawer
      open={isOpen}
      onClose={() => setIsOpen(false)}
      slotProps={{
        transition: { appear: true, onExited: onClosed },
        paper: { 'aria-label': messages.shell.sidebar, sx: { width: 280 } },
      }}
    >
      <Sidebar onNavigate={() => setIsOpen(false)} />
    </Drawer>
  );
}
