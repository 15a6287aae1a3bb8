import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type Credentials, messages } from '@synchronia/domain';
import { useAuth } from '@synchronia/domain/client';
import { useTransition } from 'react';
import { row } from '../theme/mixins';

const text = messages.auth;

export function DemoSignIn({ login }: { login: Credentials }) {
  const { signInToDemo } = useAuth();
  const [isBusy, startSignIn] = useTransition();
  const signIn = () => startSignIn(async () => void (await signInToDemo(login)));

  return (
    <Box sx={{ ...row, gap: 1.5, p: 2, borderRadius: 1, bgcolor: 'tint.coral' }}>
      <Typography variant="body2" sx={{ flex: 1 }}>
        {text.tryDemoHint}
      </Typography>
      <Button
        variant="contained"
        color="secondary"
        aria-disabled={isBusy}
        onClick={isBusy ? undefined : signIn}
      >
        {isBusy ? text.busy : text.tryDemo}
      </Button>
    </Box>
  );
}
