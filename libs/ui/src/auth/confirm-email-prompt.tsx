import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { BusyButton } from '@synchronia/design';
import { useAuth, useMessages, useUnconfirmedAccount } from '@synchronia/domain/client';
import { useState, useTransition } from 'react';
import { useLocation } from 'react-router-dom';

/** Stands where a confirmed email is needed, and goes by itself once the email is confirmed. */
export function ConfirmEmailPrompt({ reason }: { reason: string }) {
  const { auth: text, general } = useMessages();
  const account = useUnconfirmedAccount();
  const { sendConfirmation } = useAuth();
  const { pathname, search } = useLocation();
  const [isSent, setIsSent] = useState(false);
  const [isBusy, startSending] = useTransition();
  if (!account) return null;

  const send = () =>
    startSending(async () => setIsSent(!(await sendConfirmation(pathname + search))));

  return (
    <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.green', overflowWrap: 'anywhere' }}>
      <Typography sx={{ fontWeight: 600 }}>{reason}</Typography>
      <Typography variant="body2" sx={{ mt: 0.5, mb: 1.5 }}>
        {(isSent ? text.linkSentAgain : text.openLinkSentTo)(account.email)}
      </Typography>
      <BusyButton variant="outlined" isBusy={isBusy} onClick={send}>
        {isBusy ? general.busy : text.sendLinkAgain}
      </BusyButton>
    </Box>
  );
}
