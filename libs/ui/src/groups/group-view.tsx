import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { BusyButton, ConfirmDialog, DetailStates } from '@synchronia/design';
import { type ErrorAnswer, formatPrice, type Group, invitationTo, paths } from '@synchronia/domain';
import {
  useDeal,
  useDealGroups,
  useGroup,
  useGroupActions,
  useMessages,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ShareButtons } from '../share/share-buttons';
import { GroupSummary } from './group-summary';
import { RefusalNote } from './notes';

const main = { variant: 'contained', size: 'large' } as const;

/** One group, with what the shopper can do about it. */
export function GroupView({ groupId }: { groupId: string }) {
  return (
    <DetailStates detail={useGroup(groupId)}>
      {(group) => (
        <GroupSummary group={group}>
          <GroupActions group={group} joinRefusal={group.joinRefusal} />
        </GroupSummary>
      )}
    </DetailStates>
  );
}

function GroupActions({ group, joinRefusal }: { group: Group; joinRefusal: ErrorAnswer | null }) {
  const messages = useMessages();
  const text = messages.groups;
  const { isBusy, join, leave } = useGroupActions();
  const [isAsking, setIsAsking] = useState(false);
  const { _id, status, isMember, voucherId, dealStatus } = group;
  const isOpen = status === 'open';
  const question = group.seatsTaken > 1 ? text.leaveQuestion : text.lastToLeaveQuestion;

  return (
    <>
      {isOpen && isMember && <InviteButtons group={group} />}
      {isOpen && !isMember && (
        <BusyButton {...main} isBusy={isBusy} disabled={!!joinRefusal} onClick={() => join(_id)}>
          {text.join}
        </BusyButton>
      )}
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

/** On the deal's terms of today, which it states where they are not this group's. */
function StartAgain({ group }: { group: Group }) {
  const text = useMessages().groups;
  const deal = useDeal(group.dealId).data;
  const refusal = useDealGroups(group.dealId).data?.startRefusal;
  const { isBusy, start } = useGroupActions();
  const navigate = useNavigate();
  const { pricePerParticipants: price = group.price, noOfParticipants: seats = group.seats } =
    deal ?? {};

  async function startAgain() {
    const next = await start(group.dealId, price);
    if (next) void navigate(paths.group(next._id));
  }

  return (
    <>
      {!refusal && (price !== group.price || seats !== group.seats) && (
        <Typography sx={{ fontWeight: 600 }}>{text.newTerms(formatPrice(price), seats)}</Typography>
      )}
      <BusyButton {...main} isBusy={isBusy} disabled={!!refusal} onClick={startAgain}>
        {text.startAgain}
      </BusyButton>
      {refusal && <RefusalNote refusal={refusal} />}
    </>
  );
}

function InviteButtons({ group }: { group: Group }) {
  const messages = useMessages();
  const text = messages.groups;
  const link = invitationTo(group, location.origin, messages);
  return <ShareButtons link={link} label={text.inviteTitle} whatsappLabel={text.inviteWhatsApp} />;
}
