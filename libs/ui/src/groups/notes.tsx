import Typography from '@mui/material/Typography';
import { Hint } from '@synchronia/design';
import type { ErrorAnswer } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';

export function PayOnTheSpot() {
  const messages = useMessages();
  return <Hint>{messages.groups.payOnTheSpot}</Hint>;
}

/** Says, before the tap, why a button beside it is off. */
export function RefusalNote({ refusal }: { refusal: ErrorAnswer }) {
  if (refusal.code === 'confirm-email') return <ConfirmEmailPrompt reason={refusal.message} />;
  return (
    <Typography variant="body2" sx={{ fontWeight: 600 }}>
      {refusal.message}
    </Typography>
  );
}
