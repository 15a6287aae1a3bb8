import { Box, Button, Typography } from '@mui/material';
import {
  ActionButton,
  FailureState,
  Field,
  greenTag,
  Hint,
  Link,
  PageHeading,
  panel,
  Spinner,
  Tag,
} from '@synchronia/design';
import { backOfficePaths, staffLimits } from '@synchronia/domain';
import {
  useBusinessMessages,
  useDeviceSession,
  useInvitationLink,
  usePlatform,
} from '@synchronia/domain/business';
import { useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';

export default function JoinPage() {
  const text = useBusinessMessages().staff;
  const token = useLocation().hash.slice(1);
  return token ? <Invitation key={token} token={token} /> : <Closed why={text.linkCutShort} />;
}

const useHome = () =>
  usePlatform().office === 'staff' ? backOfficePaths.business : backOfficePaths.console;

/** A tap uses the link up, and not the visit: a mail scanner opens links too. */
function Invitation({ token }: { token: string }) {
  const text = useBusinessMessages().staff;
  const { link, failure, hasJoined, retry, join } = useInvitationLink(token);
  const [name, setName] = useState('');
  const home = useHome();

  // An owner comes to post, and staff come to scan.
  if (hasJoined) return <Navigate replace to={link?.role === 'owner' ? `${home}deals` : home} />;
  if (failure?.status === 401 || failure?.status === 400) return <Closed why={failure.message} />;
  if (!link) return failure ? <FailureState failure={failure} onRetry={retry} /> : <Spinner />;
  return (
    <>
      <PageHeading>{text.joinTitle}</PageHeading>
      <Box sx={{ ...panel, display: 'grid', gap: 1, justifyItems: 'start', p: 2 }}>
        <Typography>{text.joinText(link.businesses.join(', ') || text.consoleName)}</Typography>
        <Tag sx={greenTag}>{text.roles[link.role]}</Tag>
        <Hint>{text.rights[link.role]}</Hint>
      </Box>
      {!link.name && (
        <Field
          label={text.yourName}
          hint={text.yourNameHint}
          autoComplete="name"
          maxLength={staffLimits.nameLength}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      {failure && (
        <Typography role="alert" sx={{ color: 'error.main' }}>
          {failure.message}
        </Typography>
      )}
      <ActionButton variant="contained" size="large" run={() => join(name)}>
        {text.join}
      </ActionButton>
    </>
  );
}

/** People open a mailed link again to get to the app, so a device that is in is led on. */
function Closed({ why }: { why: string }) {
  const { staff: text, general } = useBusinessMessages();
  const isIn = useDeviceSession().status === 'signedIn';
  const home = useHome();
  const isBusiness = home === backOfficePaths.business;
  const [to, label] = !isBusiness
    ? [home, general.goHome]
    : isIn
      ? [home, text.openApp]
      : [backOfficePaths.recover, text.recover];
  return (
    <>
      <PageHeading>{text.linkClosed}</PageHeading>
      <Typography>{why}</Typography>
      <Button variant="contained" size="large" component={Link} to={to}>
        {label}
      </Button>
    </>
  );
}
