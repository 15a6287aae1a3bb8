import Typography from '@mui/material/Typography';
import type { ErrorAnswer } from '@synchronia/domain';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';

/** Says, before the tap, why a button beside it is off. */
export function RefusalNote({ refusal }: { refusal: ErrorAnswer }) {
  if (refusal.code === 'confirm-email') return <ConfirmEmailPrompt reason={refusal.message} />;
  return (
    <Typography variant="body2" sx={{ fontWeight: 600 }}>
      {refusal.message}
    </Typography>
  );
}
