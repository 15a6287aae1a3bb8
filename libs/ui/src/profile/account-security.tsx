import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  ActionButton,
  DetailStates,
  Form,
  Hint,
  PasswordField,
  row,
  SectionHeading,
  SubmitButton,
  useRemoval,
} from '@synchronia/design';
import {
  type Account,
  type AnswerOf,
  formatMoment,
  type listSessions,
  passwordChangeForm,
} from '@synchronia/domain';
import { useAccountSecurity, useMessages } from '@synchronia/domain/client';
import { ProfileSection } from './profile-hub';

type Session = AnswerOf<typeof listSessions>['sessions'][number];

/** The user's password, and the devices that are signed in. */
export function AccountSecurity({ account }: { account: Account }) {
  const text = useMessages().profile;
  return (
    <ProfileSection title={text.security}>
      {account.isDemo ? <Typography>{text.demoSecurity}</Typography> : <PasswordAndSessions />}
    </ProfileSection>
  );
}

function PasswordAndSessions() {
  const messages = useMessages();
  const text = messages.profile;
  const { sessions, endSession, signOutEverywhere, changePassword } = useAccountSecurity();

  return (
    <>
      <Form
        label={text.changePassword}
        schema={passwordChangeForm}
        initialValues={{ password: '', newPassword: '' }}
        onSubmit={async ({ password, newPassword }, form) => {
          const failure = await changePassword(password, newPassword);
          if (!failure) form.resetForm();
          return failure;
        }}
      >
        <PasswordField
          name="password"
          label={text.currentPassword}
          autoComplete="current-password"
        />
        <PasswordField
          name="newPassword"
          label={messages.auth.newPassword}
          hint={messages.auth.passwordRule}
          autoComplete="new-password"
        />
        <SubmitButton>{text.changePassword}</SubmitButton>
      </Form>
      <Box sx={{ pt: 2.5, borderTop: 1, borderColor: 'divider', display: 'grid', gap: 2 }}>
        <SectionHeading>{text.sessions}</SectionHeading>
        <DetailStates detail={sessions}>
          {(list) =>
            list.length ? (
              <Box component="ul" sx={{ m: 0, p: 0, display: 'grid', gap: 1.5 }}>
                {list.map((session) => (
                  <SessionRow
                    key={session._id}
                    session={session}
                    end={() => endSession(session._id)}
                  />
                ))}
              </Box>
            ) : (
              <Hint>{text.sessionsUnlisted}</Hint>
            )
          }
        </DetailStates>
        <ActionButton
          variant="outlined"
          color="error"
          sx={{ color: 'error.main' }}
          run={signOutEverywhere}
        >
          {text.signOutEverywhere}
        </ActionButton>
      </Box>
    </>
  );
}

function SessionRow({ session, end }: { session: Session; end(): Promise<unknown> }) {
  const messages = useMessages();
  const text = messages.profile;
  const removal = useRemoval(end);
  const device = text.device(session.browser, session.system);
  const since = text.since(formatMoment(session.createdAt, messages.general.language));
  return (
    <Box component="li" sx={{ ...row, gap: 1.5 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography>{device}</Typography>
        <Hint>{since}</Hint>
      </Box>
      {session.isCurrent ? (
        <Hint sx={{ fontWeight: 600 }}>{text.thisDevice}</Hint>
      ) : (
        <Button variant="outlined" {...removal} aria-label={text.signOutNamed(device, since)}>
          {text.signOutDevice}
        </Button>
      )}
    </Box>
  );
}
