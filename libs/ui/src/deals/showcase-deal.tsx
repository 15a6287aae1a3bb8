/** @jsxImportSource @emotion/react */
import { mdiHeart } from '@mdi/js';
import Box from '@mui/material/Box';
import { DealCardLayout, Icon, row } from '@synchronia/design';
import { dealsApi, useMessages } from '@synchronia/domain/client';
import { DealPictures } from './deal-pictures';
import { PictureFact, pictureFoot, Rating } from './deal-signals';

/** A public deal's card, read-only, for a visitor who has not signed in. */
export default function ShowcaseDeal() {
  const messages = useMessages();
  const deal = dealsApi.useGetShowcaseDealQuery({}).data?.deal;
  if (!deal) return null;
  const media = (
    <>
      <DealPictures deal={deal} sizes="360px" />
      {/* Above the carousel's dots. */}
      <div css={pictureFoot} style={{ bottom: deal.images.length > 1 ? 40 : 10 }}>
        <PictureFact deal={deal} />
      </div>
    </>
  );
  return (
    <DealCardLayout deal={deal} media={media} rating={<Rating of={deal} />} hasLinks={false}>
      <Box sx={{ ...row, gap: 0.5, typography: 'subtitle2', color: 'secondary.main' }}>
        <Icon path={mdiHeart} size={18} />
        {messages.deals.likeCount(deal.likeCount)}
      </Box>
    </DealCardLayout>
  );
}
