import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  BusinessLogo,
  DealFacts,
  DealKind,
  DealPrice,
  DetailHeading,
  DetailStates,
  isGone,
  Link,
  panel,
  row,
  SavingBadge,
  useOfferPaths,
} from '@synchronia/design';
import { type Deal, paths, termsMessagesFor } from '@synchronia/domain';
import {
  useConfig,
  useDeal,
  useIsVisitor,
  useMessages,
  useRecordView,
} from '@synchronia/domain/client';
import { useEffect, useEffectEvent } from 'react';
import { SendToFriends } from '../conversations/send-to-friends';
import { DealOffer } from '../groups/deal-offer';
import { ReportButton } from '../safety/report-button';
import { ShareAction } from '../share/share-action';
import { DealPictures } from './deal-pictures';
import { DealPlace, DealReviews, DealSection } from './deal-sections';
import { PressingTag, Rating } from './deal-signals';
import { LikeButton } from './like-button';
import { SmallPrint } from './small-print';

// By its own width, since it is drawn both as a page and in a pane.
const TWO_COLUMNS = '@container (min-width: 640px)';

// Not on a phone, where an older browser would fix the main action to it, and not to the screen.
const container = { containerType: { sm: 'inline-size' }, maxWidth: 1136 };

const layout = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplate: '"pictures" "title" "buying" "details" / 100%',
  [TWO_COLUMNS]: {
    columnGap: 'clamp(20px, 3.5cqi, 40px)',
    gridTemplate:
      '"title title" "pictures buying" "details buying" 1fr / minmax(0, 1fr) clamp(320px, 36%, 400px)',
  },
};

const pictures = {
  gridArea: 'pictures',
  position: 'relative',
  isolation: 'isolate',
  overflow: 'hidden',
  borderRadius: 1,
  '& img, & span[role=img]': { maxHeight: '52dvh' },
};

const buying = {
  gridArea: 'buying',
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1.5,
  justifyItems: 'start',
  [TWO_COLUMNS]: {
    ...panel,
    position: 'sticky',
    top: 24,
    p: 2.5,
    maxHeight: 'calc(100dvh - 96px)',
    overflowY: 'auto',
    boxShadow: '0 6px 20px rgb(0 0 0 / 0.06)',
  },
};

const businessLine = {
  ...row,
  flexWrap: 'wrap',
  columnGap: 1.5,
  '& a': {
    ...row,
    gap: 1,
    minHeight: 44,
    fontWeight: 600,
    color: 'inherit',
    textDecoration: 'none',
  },
  '& a:hover': { textDecoration: 'underline' },
};

/** One deal in full, with the ways to take it. */
export function DealDetail({ dealId }: { dealId: string }) {
  return (
    <Box sx={container}>
      <DetailStates detail={useDeal(dealId)}>
        {(deal) => <LoadedDeal key={deal._id} deal={deal} />}
      </DetailStates>
    </Box>
  );
}

function LoadedDeal({ deal }: { deal: Deal }) {
  const terms = termsMessagesFor(useMessages().general.language);
  const { business: businessPath } = useOfferPaths();
  const isVisitor = useIsVisitor();
  const recordView = useEffectEvent(useRecordView(deal._id));
  useEffect(() => recordView(), []);

  return (
    <Box component="article" sx={layout}>
      <Box sx={{ gridArea: 'title', mb: -1 }}>
        <DetailHeading>{deal.adTitle}</DetailHeading>
        <Box sx={businessLine}>
          <Link to={businessPath(deal.bsnId)}>
            <BusinessLogo name={deal.title} logo={deal.logo} sizePx={28} />
            {deal.title}
          </Link>
          <Rating of={deal} />
        </Box>
      </Box>
      <Box sx={pictures}>
        <DealPictures deal={deal} sizes="(min-width: 600px) 680px, 240px" />
        <SavingBadge deal={deal} />
        <LikeButton deal={deal} />
      </Box>
      <BuyingPanel deal={deal} />
      <Box
        sx={{ gridArea: 'details', display: 'grid', gridTemplateColumns: '100%', gap: 3, mt: 1 }}
      >
        <DealSection title={terms.about}>
          {deal.dealDescription && (
            <Typography sx={{ whiteSpace: 'pre-line' }}>{deal.dealDescription}</Typography>
          )}
          <SmallPrint of={deal} />
          <DealFacts deal={deal} />
          {!isVisitor && (
            <div>
              <ReportButton kind="deal" targetId={deal._id} />
            </div>
          )}
        </DealSection>
        <DealPlace deal={deal} />
        <DealReviews deal={deal} />
      </Box>
    </Box>
  );
}

const sharing = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  width: '100%',
  '& > button': { flex: '1 0 auto', px: 1.5 },
  '&:empty': { display: 'none' },
};

function BuyingPanel({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const { features } = useConfig();
  const isVisitor = useIsVisitor();
  return (
    <Box data-testid="buying-panel" sx={buying}>
      <DealPrice deal={deal} />
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, mt: -0.5 }}>
        <DealKind deal={deal} />
        {/* The offer below has the stock and the open groups in full. */}
        {!isGone(deal) && <PressingTag deal={{ ...deal, fewLeft: null, openGroup: null }} />}
      </Box>
      {deal.hasEnded && (
        <Typography sx={{ fontWeight: 600, color: 'secondary.main' }}>
          {messages.deals.hasEnded}
        </Typography>
      )}
      {features.includes('groups') && <DealOffer deal={deal} />}
      <Box sx={sharing}>
        {features.includes('friends') && !isVisitor && (
          <SendToFriends card={{ dealId: deal._id }} />
        )}
        <ShareAction
          path={paths.sharedDeal(deal._id)}
          text={messages.share.deal(deal.adTitle, deal.title)}
        />
      </Box>
    </Box>
  );
}
