import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { DealPrice, DialogFrame, Link, row, useOfferPaths } from '@synchronia/design';
import type { Deal } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { DealPictures } from './deal-pictures';

/** What a tap on a card's picture opens, with the way on to the deal. */
export default function PictureModal({ deal, onClosed }: { deal: Deal; onClosed(): void }) {
  const text = useMessages().deals;
  const paths = useOfferPaths();
  return (
    <DialogFrame title={deal.adTitle} maxWidthPx={880} onClosed={onClosed}>
      {() => (
        <Box sx={{ '& img': { maxHeight: 'calc(100dvh - 168px)' } }}>
          <DealPictures deal={deal} sizes="(min-width: 900px) 880px, 100vw" fit="contain" />
          <Box sx={{ ...row, justifyContent: 'space-between', gap: 1, px: 2, py: 1.5 }}>
            <DealPrice deal={deal} />
            <Button
              variant="contained"
              component={Link}
              to={paths.deal(deal._id)}
              sx={{ flex: 'none' }}
            >
              {text.seeDeal}
            </Button>
          </Box>
        </Box>
      )}
    </DialogFrame>
  );
}
