import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { OnDemand, rowList, SectionHeading } from '@synchronia/design';
import type { Group } from '@synchronia/domain';
import { seatsOf, useConfig, usePlanMessages } from '@synchronia/domain/client';
import { lazy } from 'react';

const WriteReview = lazy(async () => ({
  default: (await import('../reviews/business-reviews')).WriteReview,
}));

/** Once the meeting is past: the offer to review the place, and to stay in touch. */
export function Afterwards({ group }: { group: Group }) {
  const text = usePlanMessages();
  const hasReviews = useConfig().features.includes('reviews');
  const hasOthers = seatsOf(group).some(({ isOwn, person }) => person && !isOwn);
  if (!group.isOver || !group.place || group.voucherStatus === 'cancelled') return null;
  if (!hasReviews && !hasOthers) return null;
  return (
    <Box sx={{ ...rowList, p: 2, borderRadius: 1, bgcolor: 'tint.sand' }}>
      <SectionHeading>{text.howWasIt}</SectionHeading>
      {hasOthers && <Typography>{text.stayInTouch}</Typography>}
      {hasReviews && (
        <OnDemand>
          <WriteReview businessId={group.place.businessId} />
        </OnDemand>
      )}
    </Box>
  );
}
