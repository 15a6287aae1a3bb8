import Box from '@mui/material/Box';
import { DialogFrame } from '@synchronia/design';
import type { Deal } from '@synchronia/domain';
import { DealPictures } from './deal-pictures';

export default function PictureModal({ deal, onClosed }: { deal: Deal; onClosed(): void }) {
  return (
    <DialogFrame title={deal.adTitle} maxWidthPx={880} onClosed={onClosed}>
      {() => (
        <Box sx={{ '& img': { maxHeight: 'calc(100dvh - 96px)' } }}>
          <DealPictures deal={deal} sizes="(min-width: 900px) 880px, 100vw" fit="contain" />
        </Box>
      )}
    </DialogFrame>
  );
}
