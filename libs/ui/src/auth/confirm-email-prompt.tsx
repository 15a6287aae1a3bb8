import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { ActionButton } from '@synchronia/design';
import { useAuth, useMessages, useUnconfirmedAccount } from '@synchronia/domain/client';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';

/** Stands where a confirmed email is needed, and goes by itself once the email is confirmed. */
export function ConfirmEmailPrompt({ reason }: { reason: string }) {
  const text = useMessages().auth;
  const account = useUnconfirmedAccount();
  const { sendConfirmation } = useAuth();
  const { pathname, search } = useLocation();
  const [isSent, setIsSent] = useState(false);

  if (!account) return null;

  const send = async () => setIsSent(!(await sendConfirmation(pathname + search)));

  return (
    <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.green', overflowWrap: 'anywhere' }}>
      <Typography sx={{ fontWeight: 600 }}>{reason}</Typography>
      <Typography variant="body2" sx={{ mt: 0.5, mb: 1.5 }}>
        {(isSent ? text.linkSentAgain : text.openLinkSentTo)(account.email)}
      </Typography>
      <ActionButton variant="outlined" run={send}>
        {text.sendLinkAgain}
      </ActionButton>
    </Box>
  );
}
