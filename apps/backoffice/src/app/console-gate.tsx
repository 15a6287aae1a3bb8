import { Box, Typography } from '@mui/material';
import { PageHeading, panel } from '@synchronia/design';
import { backOfficePaths } from '@synchronia/domain';
import { useBusinessMessages } from '@synchronia/domain/business';
import { lazy } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Doorway, SignedIn } from './doorway';

const ConsoleRoutes = lazy(() => import('../console/console-routes'));
const JoinPage = lazy(() => import('../team/join-page'));

export function ConsoleGate() {
  return (
    <Routes>
      <Route
        path={backOfficePaths.joinConsole}
        element={
          <Doorway>
            <JoinPage />
          </Doorway>
        }
      />
      <Route
        path={`${backOfficePaths.console}*`}
        element={
          <SignedIn otherwise={<SignedOut />}>
            <ConsoleRoutes />
          </SignedIn>
        }
      />
    </Routes>
  );
}

function SignedOut() {
  const text = useBusinessMessages().staff;
  return (
    <>
      <PageHeading>{text.consoleSignedOut}</PageHeading>
      <Typography>{text.consoleHint}</Typography>
      <Box component="code" sx={{ ...panel, p: 2 }}>
        synchronia operators invite NAME
      </Box>
    </>
  );
}
