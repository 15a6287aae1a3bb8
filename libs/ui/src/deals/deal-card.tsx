import { mdiImageMultipleOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { type Deal, messages } from '@synchronia/domain';
import { useRecordView } from '@synchronia/domain/client';
import { lazy, memo, useState } from 'react';
import { Icon } from '../elements/icon';
import { Picture } from '../elements/picture';
import { OnDemand } from '../feedback/on-demand';
import { CARD_SIZES } from './card-sizes';
import { DealCardLayout } from './deal-card-layout';
import { Tag } from '../elements/tag';
import { LikeButton } from './like-button';

const PictureModal = lazy(() => import('./picture-modal'));

export const DealCard = memo(function DealCard({
  deal,
  isUrgent,
}: {
  deal: Deal;
  isUrgent?: boolean;
}) {
  const [showsPictures, setShowsPictures] = useState(false);
  const recordView = useRecordView(deal._id);
  const [cover] = deal.images;

  const media = (
    <Box sx={{ position: 'relative' }}>
      <ButtonBase
        aria-label={messages.deals.viewPictures(deal.adTitle)}
        onClick={() => setShowsPictures(true)}
        sx={{
          display: 'block',
          width: '100%',
          '&.Mui-focusVisible:focus': { outlineOffset: -4, borderRadius: '16px 16px 0 0' },
        }}
      >
        {cover && <Picture image={cover} alt="" sizes={CARD_SIZES} isUrgent={isUrgent} />}
      </ButtonBase>
      {deal.images.length > 1 && (
        <Tag
          aria-hidden
          sx={{
            position: 'absolute',
            right: 12,
            bottom: 12,
            bgcolor: 'background.paper',
            pointerEvents: 'none',
          }}
        >
          <Icon path={mdiImageMultipleOutline} size={14} />
          {deal.images.length}
        </Tag>
      )}
      <LikeButton deal={deal} />
      {showsPictures && (
        <OnDemand>
          <PictureModal deal={deal} onClosed={() => setShowsPictures(false)} />
        </OnDemand>
      )}
    </Box>
  );
  return <DealCardLayout deal={deal} media={media} hasLinks onExpand={recordView} />;
});
