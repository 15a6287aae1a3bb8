import Typography from '@mui/material/Typography';
import { Form, PasswordField, SubmitButton, TextButton } from '@synchronia/design';
import { LoginPanel, newPasswordForm } from '@synchronia/domain';
import { useAuth, useMessages } from '@synchronia/domain/client';
import { AuthHeading } from './auth-layout';

/** Where a reset mail's link leads. `onDone` should go to the login screen. */
export function NewPasswordPanel({ token, onDone }: { token: string; onDone(): void }) {
  const text = useMessages().auth;
  const { choosePassword, showPanel } = useAuth();

  async function save({ password }: { password: string }) {
    const failure = await choosePassword(token, password);
    if (!failure) onDone();
    return failure;
  }

  function askAgain() {
    showPanel(LoginPanel.reset);
    onDone();
  }

  return (
    <>
      <AuthHeading
        title={text.newPasswordTitle}
        lead={token ? text.newPasswordLead : text.linkIncomplete}
      />
      {token && (
        <Form
          label={text.newPasswordTitle}
          schema={newPasswordForm}
          initialValues={{ password: '' }}
          onSubmit={save}
        >
          <PasswordField
            name="password"
            label={text.newPassword}
            hint={text.passwordRule}
            autoComplete="new-password"
            required
          />
          <SubmitButton>{text.savePassword}</SubmitButton>
        </Form>
      )}
      <Typography sx={{ textAlign: 'center', color: 'text.secondary' }}>
        {text.linkExpired}
        <TextButton onClick={askAgain}>{text.askAgain}</TextButton>
      </Typography>
    </>
  );
}
