import { mdiShieldCheckOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  BusyButton,
  Hint,
  Icon,
  OnDemand,
  panel,
  SectionHeading,
  Spinner,
} from '@synchronia/design';
import type { Group } from '@synchronia/domain';
import { seatsOf, useConfig, useGroupActions, usePlanMessages } from '@synchronia/domain/client';
import { lazy, type ReactNode } from 'react';
import { WhoIsComing } from './who-is-coming';

const WriteReview = lazy(async () => ({
  default: (await import('../reviews/business-reviews')).WriteReview,
}));
const PushOffer = lazy(async () => ({ default: (await import('../push/push-offer')).PushOffer }));

const columns = {
  display: 'grid',
  gap: 2,
  mt: 2,
  maxWidth: 1040,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
};
const stack = { display: 'grid', gap: 2, gridTemplateColumns: '100%' };

/** A member's part of a plan's page: the people, and their conversation. */
export function PlanCompany({ group }: { group: Group }) {
  const text = usePlanMessages();
  const seats = seatsOf(group);
  const isNamed = seats.some(({ isOwn, person }) => isOwn && person);
  const isOn = !group.cause && group.voucherStatus !== 'cancelled';
  // The members of a group that failed may still talk of another try.
  if (!seats.length || (group.cause && !isNamed)) return null;

  return (
    <Box sx={columns}>
      <Part title={isOn && !group.isOver ? text.whoIsComing : text.members}>
        <WhoIsComing group={group} />
        {isOn && !group.isOver && (
          <Box
            sx={{ display: 'flex', gap: 1.5, p: 1.5, borderRadius: 0.75, bgcolor: 'tint.green' }}
          >
            <Icon path={mdiShieldCheckOutline} size={20} />
            <Typography variant="body2">{text.advice}</Typography>
          </Box>
        )}
        {isOn && !group.isOver && (
          <OnDemand>
            <PushOffer />
          </OnDemand>
        )}
      </Part>
      <Part title={text.conversation}>
        {isNamed && group.conversationId ? (
          <OnDemand fallback={<Spinner />}>{null}</OnDemand>
        ) : (
          <GiveName groupId={group._id} />
        )}
      </Part>
    </Box>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box component="section" aria-label={title} sx={{ ...panel, ...stack, p: { xs: 2, sm: 3 } }}>
      <SectionHeading>{title}</SectionHeading>
      {children}
    </Box>
  );
}

function GiveName({ groupId }: { groupId: string }) {
  const text = usePlanMessages();
  const { isBusy, join } = useGroupActions();
  return (
    <>
      <Typography>{text.seatIsUnnamed}</Typography>
      <BusyButton variant="outlined" isBusy={isBusy} onClick={() => join(groupId, { named: true })}>
        {text.showName}
      </BusyButton>
      <Hint sx={{ mt: -1 }}>{text.namedHint}</Hint>
    </>
  );
}

/** Once the meeting is past: the offer to review the place, and to stay in touch. */
export function Afterwards({ group }: { group: Group }) {
  const text = usePlanMessages();
  const hasReviews = useConfig().features.includes('reviews');
  const hasOthers = seatsOf(group).some(({ isOwn, person }) => person && !isOwn);
  if (!group.isOver || !group.place || group.voucherStatus === 'cancelled') return null;
  if (!hasReviews && !hasOthers) return null;
  return (
    <Box sx={{ ...stack, gap: 1, p: 2, borderRadius: 1, bgcolor: 'tint.sand' }}>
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
