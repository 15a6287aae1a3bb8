import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type Group, messages, paths } from '@synchronia/domain';
import { useGroup, useGroupActions } from '@synchronia/domain/client';
import { Link, useNavigate } from 'react-router-dom';
import { BusyButton } from '../elements/busy-button';
import { DetailStates } from '../feedback/detail-states';
import { GroupSummary } from './group-summary';
import { InviteButtons } from './invite-buttons';

const text = messages.groups;
const main = { variant: 'contained', size: 'large' } as const;

export function GroupView({ groupId }: { groupId: string }) {
  return (
    <DetailStates detail={useGroup(groupId)}>
      {(group) => (
        <GroupSummary group={group}>
          <GroupActions group={group} />
        </GroupSummary>
      )}
    </DetailStates>
  );
}

function GroupActions({ group }: { group: Group }) {
  const { isBusy, start, join, leave } = useGroupActions();
  const navigate = useNavigate();
  const { _id, status, isMember, voucherId } = group;
  const isOpen = status === 'open';

  async function startAgain() {
    const next = await start(group.dealId);
    if (next) void navigate(paths.group(next._id));
  }

  return (
    <>
      {isOpen && isMember && <InviteButtons group={group} />}
      {isOpen && !isMember && (
        <BusyButton {...main} isBusy={isBusy} onClick={() => join(_id)}>
          {text.join}
        </BusyButton>
      )}
      {voucherId && (
        <Button {...main} component={Link} to={paths.voucher(voucherId)}>
          {messages.vouchers.show}
        </Button>
      )}
      {!isOpen && !voucherId && (
        <BusyButton {...main} isBusy={isBusy} onClick={startAgain}>
          {text.startAgain}
        </BusyButton>
      )}
      <Box sx={{ display: 'flex', justifyContent: 'space-between', mx: -1, my: -1 }}>
        <Button component={Link} to={paths.deal(group.dealId)} sx={{ px: 1 }}>
          {text.seeDeal}
        </Button>
        {isOpen && isMember && (
          <BusyButton color="error" isBusy={isBusy} onClick={() => leave(_id)} sx={{ px: 1 }}>
            {text.leave}
          </BusyButton>
        )}
      </Box>
    </>
  );
}
