import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  BusyButton,
  ConfirmDialog,
  DetailStates,
  Link,
  OnDemand,
  rowList,
  Spinner,
} from '@synchronia/design';
import {
  type ErrorAnswer,
  formatPrice,
  type Group,
  invitationTo,
  meetTimeText,
  paths,
} from '@synchronia/domain';
import {
  isNamedIn,
  useDeal,
  useDealGroups,
  useGroup,
  useGroupActions,
  useHasPlans,
  useMessages,
} from '@synchronia/domain/client';
import { lazy, useState } from 'react';
import { SendToFriends } from '../conversations/send-to-friends';
import { Afterwards } from '../plans/afterwards';
import { NameChoice } from '../plans/name-choice';
import { ShareButtons } from '../share/share-buttons';
import { BOTTOM_BAR_PX } from '../shell/phone-bars';
import { AtThumb } from './at-thumb';
import { GroupSummary } from './group-summary';
import { RefusalNote } from './notes';
import { useStartGroup } from './use-start-group';

const PlanCompany = lazy(() => import('../plans/plan-company'));

const columns = {
  display: 'grid',
  gap: 2,
  maxWidth: 1040,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
};
const main = { variant: 'contained', size: 'large' } as const;

/** One group, with what the shopper can do about it. */
export function GroupView({ groupId }: { groupId: string }) {
  return (
    <DetailStates detail={useGroup(groupId)}>
      {(group) => {
        // The named members of a group that failed may still talk of another try.
        const hasCompany = !!group.takenSeats && (!group.cause || isNamedIn(group));
        return (
          <Box sx={hasCompany ? columns : undefined}>
            <GroupSummary group={group} isColumn={hasCompany}>
              <Afterwards group={group} />
              <GroupActions group={group} joinRefusal={group.joinRefusal} />
            </GroupSummary>
            {hasCompany && (
              <OnDemand fallback={<Spinner />}>
                <PlanCompany group={group} />
              </OnDemand>
            )}
          </Box>
        );
      }}
    </DetailStates>
  );
}

function GroupActions({ group, joinRefusal }: { group: Group; joinRefusal: ErrorAnswer | null }) {
  const messages = useMessages();
  const text = messages.groups;
  const { leave } = useGroupActions();
  const [isAsking, setIsAsking] = useState(false);
  const { _id, status, isMember, voucherId, dealStatus } = group;
  const isOpen = status === 'open';
  const question = group.seatsTaken > 1 ? text.leaveQuestion : text.lastToLeaveQuestion;

  return (
    <>
      {isOpen && isMember && <InviteButtons group={group} />}
      {isOpen && !isMember && <JoinButton groupId={_id} isRefused={!!joinRefusal} />}
      {joinRefusal && <RefusalNote refusal={joinRefusal} />}
      {voucherId && (
        <Button
          {...main}
          variant={group.voucherStatus === 'active' ? 'contained' : 'outlined'}
          component={Link}
          to={paths.voucher(voucherId)}
        >
          {messages.vouchers.show}
        </Button>
      )}
      {!isOpen && !voucherId && dealStatus === 'live' && <StartAgain group={group} />}
      {!isOpen && !voucherId && dealStatus !== 'live' && (
        <Button {...main} component={Link} to={paths.home}>
          {messages.general.goHome}
        </Button>
      )}
      {dealStatus !== 'hidden' && (
        <Box sx={{ display: 'flex', justifyContent: 'space-between', mx: -1, my: -1 }}>
          <Button component={Link} to={paths.deal(group.dealId)} sx={{ px: 1 }}>
            {text.seeDeal}
          </Button>
          {isOpen && isMember && (
            <Button color="error" onClick={() => setIsAsking(true)} sx={{ px: 1 }}>
              {text.leave}
            </Button>
          )}
        </Box>
      )}
      {isAsking && (
        <ConfirmDialog
          title={text.leave}
          question={question}
          confirmLabel={text.confirmLeave}
          keepLabel={text.stay}
          onConfirm={() => leave(_id)}
          onClosed={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

function JoinButton({ groupId, isRefused }: { groupId: string; isRefused: boolean }) {
  const { groups: text, general } = useMessages();
  const hasPlans = useHasPlans();
  const { isBusy, join } = useGroupActions();
  const [isNamed, setIsNamed] = useState(true);
  if (isRefused)
    return (
      <Button {...main} disabled>
        {text.join}
      </Button>
    );
  return (
    <AtThumb abovePx={BOTTOM_BAR_PX}>
      {hasPlans && <NameChoice isNamed={isNamed} onChange={setIsNamed} />}
      <BusyButton
        {...main}
        isBusy={isBusy}
        onClick={() => join(groupId, hasPlans ? { named: isNamed } : undefined)}
      >
        {isBusy ? general.busy : text.join}
      </BusyButton>
    </AtThumb>
  );
}

/** On the deal's terms of today, which it states where they are not this group's. */
function StartAgain({ group }: { group: Group }) {
  const { language } = useMessages().general;
  const text = useMessages().groups;
  const deal = useDeal(group.dealId).data;
  const refusal = useDealGroups(group.dealId).data?.startRefusal;
  const { dialog, isBusy, start } = useStartGroup(deal);
  const { pricePerParticipants: price = group.price, noOfParticipants: seats = group.seats } =
    deal ?? {};

  return (
    <>
      {!refusal && (price !== group.price || seats !== group.seats) && (
        <Typography sx={{ fontWeight: 600 }}>
          {text.newTerms(formatPrice(price, language), seats)}
        </Typography>
      )}
      <BusyButton {...main} isBusy={isBusy} disabled={!deal || !!refusal} onClick={start}>
        {text.startAgain}
      </BusyButton>
      {dialog}
      {refusal && <RefusalNote refusal={refusal} />}
    </>
  );
}

function InviteButtons({ group }: { group: Group }) {
  const messages = useMessages();
  const text = messages.groups;
  const link = invitationTo(group, location.origin, messages);
  if (group.meetAt) link.text += ` ${meetTimeText(group.meetAt, messages.general.language)}.`;
  return (
    <Box sx={rowList}>
      <ShareButtons link={link} label={text.inviteTitle} whatsappLabel={text.inviteWhatsApp} />
      <SendToFriends card={{ groupId: group._id }} />
    </Box>
  );
}
