import { mdiCancel } from '@mdi/js';
import Box from '@mui/material/Box';
import { messages } from '@synchronia/domain';
import { type NamedPerson, useBlocking, useSession } from '@synchronia/domain/client';
import { row } from '../theme/mixins';
import { QuietButton } from './quiet-button';
import { ReportButton } from './report-button';

export function PersonActions({ person, onBlocked }: { person: NamedPerson; onBlocked(): void }) {
  const { block } = useBlocking();
  if (useSession().account?._id === person._id) return null;

  return (
    <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'center', gap: 1, mt: 1 }}>
      <ReportButton kind="user" targetId={person._id} />
      <QuietButton
        icon={mdiCancel}
        onClick={() => void block(person).then((failure) => failure ?? onBlocked())}
      >
        {messages.safety.block}
      </QuietButton>
    </Box>
  );
}
