import { mdiMapMarkerOutline, mdiStorefrontOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  BusinessLogo,
  DealFacts,
  DealKind,
  DealPrice,
  DetailHeading,
  DetailStates,
  Icon,
  OutsideButton,
  row,
  SavingBadge,
} from '@synchronia/design';
import { type Deal, mapsLink, paths } from '@synchronia/domain';
import { useConfig, useDeal, useMessages, useRecordView } from '@synchronia/domain/client';
import { useEffect, useEffectEvent } from 'react';
import { Link } from 'react-router-dom';
import { SendToFriends } from '../conversations/send-to-friends';
import { DealOffer } from '../groups/deal-offer';
import { ReportButton } from '../safety/report-button';
import { ShareAction } from '../share/share-action';
import { LikeButton } from './deal-card';
import { DealPictures } from './deal-pictures';
import { SmallPrint } from './small-print';

// By its own width, since it is drawn both as a page and in a pane.
const layout = {
  display: 'grid',
  gap: 2.5,
  alignItems: 'start',
  gridTemplateColumns: '100%',
  '@container (min-width: 820px)': {
    gap: 4,
    gridTemplateColumns: 'minmax(0, 1.15fr) minmax(0, 1fr)',
  },
};

/** One deal in full, with the ways to take it. */
export function DealDetail({ dealId }: { dealId: string }) {
  return (
    <Box sx={{ containerType: 'inline-size' }}>
      <DetailStates detail={useDeal(dealId)}>
        {(deal) => <LoadedDeal key={deal._id} deal={deal} />}
      </DetailStates>
    </Box>
  );
}

function LoadedDeal({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const text = messages.deals;
  const { features } = useConfig();
  const recordView = useEffectEvent(useRecordView(deal._id));
  useEffect(() => recordView(), []);

  return (
    <Box component="article" sx={layout}>
      <Box
        sx={{
          position: 'relative',
          overflow: 'hidden',
          borderRadius: 1,
          '& img, & span[role=img]': { maxHeight: '48dvh' },
        }}
      >
        <DealPictures deal={deal} sizes="(min-width: 600px) 680px, 240px" />
        <SavingBadge deal={deal} />
        <LikeButton deal={deal} />
      </Box>
      <Box sx={{ display: 'grid', gap: 1.5, justifyItems: 'start' }}>
        <Box sx={{ ...row, gap: 1.25, fontWeight: 600, color: 'text.secondary' }}>
          <BusinessLogo name={deal.title} logo={deal.logo} sizePx={36} />
          {deal.title}
        </Box>
        <DetailHeading>{deal.adTitle}</DetailHeading>
        <Box sx={{ ...row, flexWrap: 'wrap', gap: 1.5 }}>
          <DealPrice deal={deal} />
          <DealKind deal={deal} />
        </Box>
        {deal.hasEnded && (
          <Typography sx={{ fontWeight: 600, color: 'secondary.main' }}>{text.hasEnded}</Typography>
        )}
        <SmallPrint of={deal} />
        {features.includes('groups') && <DealOffer deal={deal} />}
        <Typography sx={{ whiteSpace: 'pre-line' }}>{deal.dealDescription}</Typography>
        <DealFacts deal={deal} />
        <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, mt: 1 }}>
          <OutsideButton href={mapsLink(deal.dealLocationCoordinates)} icon={mdiMapMarkerOutline}>
            {messages.businesses.directions}
          </OutsideButton>
          <Button
            variant="outlined"
            component={Link}
            to={paths.business(deal.bsnId)}
            startIcon={<Icon path={mdiStorefrontOutline} size={20} />}
          >
            {text.seeBusiness}
          </Button>
          {features.includes('friends') && <SendToFriends card={{ dealId: deal._id }} />}
          <ShareAction
            path={paths.sharedDeal(deal._id)}
            text={messages.share.deal(deal.adTitle, deal.title)}
          />
        </Box>
        <ReportButton kind="deal" targetId={deal._id} />
      </Box>
    </Box>
  );
}
