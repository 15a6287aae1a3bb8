import { mdiLogout } from '@mdi/js';
import { Box } from '@mui/material';
import { LanguageChoice, QuietButton, useOverlay } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { lazy } from 'react';

const SignOutDialog = lazy(() => import('../team/sign-out-dialog'));

/** The language, and the way out. */
export function DeviceSettings() {
  const text = useBusinessMessages().staff;
  const [dialog, ask] = useOverlay((onClosed) => <SignOutDialog onClosed={onClosed} />);
  return (
    <Box sx={{ display: 'grid', gap: 1, justifyItems: 'start' }}>
      <LanguageChoice />
      <QuietButton icon={mdiLogout} onClick={ask}>
        {text.signOut}
      </QuietButton>
      {dialog}
    </Box>
  );
}
