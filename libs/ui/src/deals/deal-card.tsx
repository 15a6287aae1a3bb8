import { mdiImageMultipleOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { DealCardLayout, Icon, Tag, useOverlay } from '@synchronia/design';
import type { Deal } from '@synchronia/domain';
import { useMessages, useRecordView } from '@synchronia/domain/client';
import { lazy, memo } from 'react';
import { CARD_SIZES } from './cover';
import { PictureFact, pictureFoot, Rating } from './deal-signals';
import { LikeButton } from './like-button';
import { Picture } from './picture';

const PictureModal = lazy(() => import('./picture-modal'));

export const DealCard = memo(function DealCard({
  deal,
  isUrgent,
}: {
  deal: Deal;
  isUrgent?: boolean;
}) {
  const messages = useMessages();
  const [pictures, showPictures] = useOverlay((onClosed) => (
    <PictureModal deal={deal} onClosed={onClosed} />
  ));
  const recordView = useRecordView(deal._id);
  const [cover] = deal.images;

  const media = (
    <>
      <ButtonBase
        aria-label={messages.deals.viewPictures(deal.adTitle)}
        onClick={showPictures}
        sx={{
          display: 'block',
          width: '100%',
          '&.Mui-focusVisible:focus': { outlineOffset: -4, borderRadius: '16px 16px 0 0' },
        }}
      >
        {cover && <Picture image={cover} alt="" sizes={CARD_SIZES} isUrgent={isUrgent} />}
      </ButtonBase>
      <Box sx={pictureFoot}>
        <PictureFact deal={deal} />
        {deal.images.length > 1 && (
          <Tag aria-hidden sx={{ ml: 'auto', bgcolor: 'background.paper' }}>
            <Icon path={mdiImageMultipleOutline} size={14} />
            {deal.images.length}
          </Tag>
        )}
      </Box>
      <LikeButton deal={deal} />
      {pictures}
    </>
  );
  return (
    <DealCardLayout
      deal={deal}
      media={media}
      rating={<Rating of={deal} />}
      hasLinks
      onExpand={recordView}
    />
  );
});
