import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Drawer from '@mui/material/Drawer';
import { useCloseOnBack } from '@synchronia/design';
import { useMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { type FilterControls, FilterPanel } from './filter-panel';

const sheet = {
  maxWidth: 560,
  maxHeight: '96dvh',
  mx: 'auto',
  p: 2,
  pt: 3,
  pb: 0,
  gap: 0.5,
  // So that the button never hides what the keyboard has moved to.
  scrollPaddingBottom: 88,
  borderRadius: '24px 24px 0 0',
};

export default function FilterSheet({
  onClosed,
  ...controls
}: FilterControls & { onClosed(): void }) {
  const messages = useMessages();
  const [isOpen, setIsOpen] = useState(true);
  useCloseOnBack(isOpen, () => setIsOpen(false));
  return (
    <Drawer
      anchor="bottom"
      open={isOpen}
      onClose={() => setIsOpen(false)}
      slotProps={{
        transition: { appear: true, onExited: onClosed },
        paper: { 'aria-label': messages.deals.filters, sx: sheet },
      }}
    >
      <FilterPanel {...controls} />
      <Box sx={{ position: 'sticky', bottom: 0, py: 1.5, bgcolor: 'background.paper' }}>
        <Button fullWidth variant="contained" size="large" onClick={() => setIsOpen(false)}>
          {messages.deals.showDeals}
        </Button>
      </Box>
    </Drawer>
  );
}
