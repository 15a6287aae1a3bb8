import Box from '@mui/material/Box';
import { emailForm, LoginPanel, messages, signInForm, signUpForm } from '@synchronia/domain';
import { useAuth } from '@synchronia/domain/client';
import { Form } from '../forms/form';
import { FormField } from '../forms/form-field';
import { PasswordField } from '../forms/password-field';
import { SubmitButton } from '../forms/submit-button';
import { TextButton } from './text-button';

const text = messages.auth;

const emailField = (
  <FormField name="email" type="email" label={text.email} autoComplete="email" required />
);

export function SignInForm() {
  const { signIn, showPanel } = useAuth();
  return (
    <Form
      label={text.login}
      schema={signInForm}
      initialValues={{ email: '', password: '' }}
      onSubmit={signIn}
    >
      {emailField}
      <PasswordField
        name="password"
        label={text.password}
        autoComplete="current-password"
        required
      />
      <SubmitButton>{text.login}</SubmitButton>
      <Box sx={{ textAlign: 'center', my: -1 }}>
        <TextButton onClick={() => showPanel(LoginPanel.reset)}>{text.forgotPassword}</TextButton>
      </Box>
    </Form>
  );
}

export function SignUpForm() {
  const { signUp } = useAuth();
  return (
    <Form
      label={text.signUp}
      schema={signUpForm}
      initialValues={{ username: '', email: '', password: '' }}
      onSubmit={signUp}
    >
      <FormField name="username" label={text.username} autoComplete="nickname" required />
      {emailField}
      <PasswordField
        name="password"
        label={text.password}
        hint={text.passwordRule}
        autoComplete="new-password"
        required
      />
      <SubmitButton>{text.signUp}</SubmitButton>
    </Form>
  );
}

export function ResetRequestForm() {
  const { sendPasswordReset } = useAuth();
  return (
    <Form
      label={text.forgotPassword}
      schema={emailForm}
      initialValues={{ email: '' }}
      onSubmit={({ email }) => sendPasswordReset(email)}
    >
      {emailField}
      <SubmitButton>{text.sendResetLink}</SubmitButton>
    </Form>
  );
}
