import { Box, Button, Typography } from '@mui/material';
import { clampLines, FailureState, LanguageChoice, row, Spinner } from '@synchronia/design';
import { backOfficePaths, paths } from '@synchronia/domain';
import { useBusinessMessages, useDeviceSession, usePlatform } from '@synchronia/domain/business';
import type { ReactNode } from 'react';

/** The app's icon beside a name. */
export function AppMark({ children }: { children: ReactNode }) {
  return (
    <Box sx={{ ...row, gap: 1.25, width: '100%', minHeight: 44 }}>
      <img src={`${backOfficePaths.business}icon.svg`} alt="" width={32} height={32} />
      <Typography variant="h3" component="div" sx={{ ...clampLines(2), flex: 1, minWidth: 0 }}>
        {children}
      </Typography>
    </Box>
  );
}

/** Around each page that needs no session. */
export function Doorway({ children }: { children: ReactNode }) {
  const { staff: text, contact } = useBusinessMessages();
  const { office } = usePlatform();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: '100%',
        gap: 3,
        maxWidth: 520,
        mx: 'auto',
        px: 2,
        py: { xs: 1, sm: 6 },
      }}
    >
      <header>
        <AppMark>{office === 'staff' ? text.appName : text.consoleName}</AppMark>
      </header>
      <Box component="main" sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        {children}
      </Box>
      <Box
        component="footer"
        sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: 1, pb: 2 }}
      >
        <LanguageChoice />
        <Button href={paths.privacy} target="_blank" sx={{ px: 0, textDecoration: 'underline' }}>
          {contact.privacy}
        </Button>
      </Box>
    </Box>
  );
}

/** Draws `children` for a device that is signed in, and `otherwise` for one that is not. */
export function SignedIn({ otherwise, children }: Record<'otherwise' | 'children', ReactNode>) {
  const { status, failure, refresh } = useDeviceSession();
  if (status === 'signedIn') return children;
  if (status === 'signedOut') return <Doorway>{otherwise}</Doorway>;
  return failure ? (
    <Doorway>
      <FailureState failure={failure} onRetry={refresh} />
    </Doorway>
  ) : (
    <Spinner />
  );
}
