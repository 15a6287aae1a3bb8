import { mdiShieldCheckOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { BusyButton, Hint, Icon, panel, SectionHeading, visuallyHidden } from '@synchronia/design';
import type { Group } from '@synchronia/domain';
import { isNamedIn, useGroupActions, usePlanMessages } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { ConversationView } from '../conversations/conversation-view';
import { PushOffer } from '../push/push-offer';
import { WhoIsComing } from './who-is-coming';

const stack = { display: 'grid', gap: 2, gridTemplateColumns: '100%' };

/** A member's part of a plan's page: the people, and their conversation. */
export default function PlanCompany({ group }: { group: Group }) {
  const text = usePlanMessages();
  const isAhead = !group.cause && group.voucherStatus !== 'cancelled' && !group.isOver;

  return (
    <Box sx={stack}>
      <Part title={isAhead ? text.whoIsComing : text.members}>
        <WhoIsComing group={group} />
        {isAhead && (
          <Box
            sx={{ display: 'flex', gap: 1.5, p: 1.5, borderRadius: 0.75, bgcolor: 'tint.green' }}
          >
            <Icon path={mdiShieldCheckOutline} size={20} />
            <Typography variant="body2">{text.advice}</Typography>
          </Box>
        )}
      </Part>
      {isNamedIn(group) && group.conversationId ? (
        <Box component="section" aria-label={text.conversation}>
          <SectionHeading sx={visuallyHidden}>{text.conversation}</SectionHeading>
          <ConversationView conversationId={group.conversationId} isEmbedded />
        </Box>
      ) : (
        <Part title={text.conversation}>
          <GiveName groupId={group._id} />
        </Part>
      )}
      {isAhead && <PushOffer />}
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
