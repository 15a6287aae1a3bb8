import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  type Account,
  type AnswerOf,
  formatMoment,
  type listSessions,
  messages,
  passwordChangeForm,
} from '@synchronia/domain';
import { useAccountSecurity } from '@synchronia/domain/client';
import { useTransition } from 'react';
import { BusyButton } from '../elements/busy-button';
import { useRemoval } from '../elements/use-removal';
import { DetailStates } from '../feedback/detail-states';
import { Form } from '../forms/form';
import { PasswordField } from '../forms/password-field';
import { SubmitButton } from '../forms/submit-button';
import { row } from '../theme/mixins';
import { ProfileSection } from './profile-section';

const text = messages.profile;
const hint = { typography: 'body2', color: 'text.secondary' };

type Session = AnswerOf<typeof listSessions>['sessions'][number];

export function AccountSecurity({ account }: { account: Account }) {
  return (
    <ProfileSection title={text.security}>
      {account.isDemo ? <Typography>{text.demoSecurity}</Typography> : <PasswordAndSessions />}
    </ProfileSection>
  );
}

function PasswordAndSessions() {
  const { sessions, endSession, signOutEverywhere, changePassword } = useAccountSecurity();
  const [isLeaving, startLeaving] = useTransition();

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
        <Typography variant="h3" component="h2">
          {text.sessions}
        </Typography>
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
              <Typography sx={hint}>{text.sessionsUnlisted}</Typography>
            )
          }
        </DetailStates>
        <BusyButton
          variant="outlined"
          color="error"
          isBusy={isLeaving}
          onClick={() => startLeaving(async () => void (await signOutEverywhere()))}
        >
          {isLeaving ? messages.auth.busy : text.signOutEverywhere}
        </BusyButton>
      </Box>
    </>
  );
}

function SessionRow({ session, end }: { session: Session; end(): Promise<unknown> }) {
  const removal = useRemoval(end);
  const device = text.device(session.browser, session.system);
  const since = text.since(formatMoment(session.createdAt));
  return (
    <Box component="li" sx={{ ...row, gap: 1.5 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography>{device}</Typography>
        <Typography sx={hint}>{since}</Typography>
      </Box>
      {session.isCurrent ? (
        <Typography sx={{ ...hint, fontWeight: 600 }}>{text.thisDevice}</Typography>
      ) : (
        <Button variant="outlined" {...removal} aria-label={text.signOutNamed(device, since)}>
          {text.signOutDevice}
        </Button>
      )}
    </Box>
  );
}
