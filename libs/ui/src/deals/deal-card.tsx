/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiImageMultipleOutline } from '@mdi/js';
import { colours, DealCardLayout, Icon, lazyScreen, looks, useOverlay } from '@synchronia/design';
import type { Deal } from '@synchronia/domain';
import { useMessages, useRecordView } from '@synchronia/domain/client';
import { memo } from 'react';
import { CARD_SIZES } from './cover';
import { PictureFact, pictureFoot, Rating } from './deal-signals';
import { LikeButton } from './like-button';
import { Picture } from './picture';

const PictureModal = lazyScreen(() => import('./picture-modal'));

const pictureButton = css(looks.bareButton, {
  display: 'block',
  width: '100%',
  '&:focus-visible': { outlineOffset: -4, borderRadius: '16px 16px 0 0' },
});
const pictureCount = css(looks.tag, { marginLeft: 'auto', backgroundColor: colours.paper });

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
      <button
        type="button"
        aria-label={messages.deals.viewPictures(deal.adTitle)}
        onClick={showPictures}
        css={pictureButton}
      >
        {cover && <Picture image={cover} alt="" sizes={CARD_SIZES} isUrgent={isUrgent} />}
      </button>
      <div css={pictureFoot}>
        <PictureFact deal={deal} />
        {deal.images.length > 1 && (
          <span aria-hidden css={pictureCount}>
            <Icon path={mdiImageMultipleOutline} size={14} />
            {deal.images.length}
          </span>
        )}
      </div>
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
