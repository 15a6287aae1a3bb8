import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { Form, FormField, PasswordField, SubmitButton, TextButton } from '@synchronia/design';
import {
  type Credentials,
  defaultLinks,
  emailForm,
  LoginPanel,
  paths,
  signInForm,
  type SignUpDetails,
  signUpForm,
} from '@synchronia/domain';
import { useAuth, useConfig, useMessages } from '@synchronia/domain/client';
import { useState } from 'react';

const notice = { p: 2, borderRadius: 1, bgcolor: 'tint.coral' };

function EmailField() {
  const label = useMessages().auth.email;
  return <FormField name="email" type="email" label={label} autoComplete="email" required />;
}

interface AuthFormProps {
  /** The last one that was submitted, on any panel. */
  email: string;
  onEmail(email: string): void;
  returnTo: string | undefined;
}

export function SignInForm({ email, onEmail }: AuthFormProps) {
  const text = useMessages().auth;
  const { signIn, showPanel } = useAuth();
  const [isDisabled, setIsDisabled] = useState(false);

  async function submit(credentials: Credentials) {
    onEmail(credentials.email);
    const failure = await signIn(credentials);
    setIsDisabled(failure?.code === 'user-disabled');
    return failure;
  }

  return (
    <Form
      label={text.login}
      schema={signInForm}
      initialValues={{ email, password: '' }}
      onSubmit={submit}
    >
      {isDisabled && <DisabledNotice />}
      <EmailField />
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

function DisabledNotice() {
  const messages = useMessages();
  const text = messages.auth;
  const { supportEmail, supportWhatsapp } = useConfig().links;
  const ways = [
    { href: supportEmail, label: supportEmail.replace(defaultLinks.supportEmail, '') },
    {
      href: supportWhatsapp,
      label: supportWhatsapp !== defaultLinks.supportWhatsapp && messages.profile.whatsapp,
    },
    { href: paths.landing, label: text.contactForm },
  ];
  return (
    <Box role="alert" sx={notice}>
      {text.disabledNotice}
      {ways
        .filter(({ label }) => label)
        .map(({ href, label }) => (
          <Link key={href} href={href} sx={{ display: 'block', py: 1.25 }}>
            {label}
          </Link>
        ))}
    </Box>
  );
}

export function SignUpForm({ onEmail, returnTo }: AuthFormProps) {
  const text = useMessages().auth;
  const { signUp, showPanel } = useAuth();
  const [isTaken, setIsTaken] = useState(false);

  async function submit(details: SignUpDetails) {
    onEmail(details.email);
    const failure = await signUp(details, returnTo);
    setIsTaken(failure?.code === 'email-taken');
    return failure;
  }

  return (
    <Form
      label={text.signUp}
      schema={signUpForm}
      initialValues={{ username: '', email: '', password: '' }}
      onSubmit={submit}
    >
      <FormField name="username" label={text.username} autoComplete="nickname" required />
      <EmailField />
      <PasswordField
        name="password"
        label={text.password}
        hint={text.passwordRule}
        autoComplete="new-password"
        required
      />
      <SubmitButton>{text.signUp}</SubmitButton>
      {isTaken && (
        <Box role="status" sx={notice}>
          <div>{text.emailIsYours}</div>
          <Box sx={{ mx: -1, mb: -1 }}>
            <TextButton onClick={() => showPanel(LoginPanel.reset)}>{text.takeBack}</TextButton>
          </Box>
        </Box>
      )}
    </Form>
  );
}

export function ResetRequestForm({ email }: AuthFormProps) {
  const text = useMessages().auth;
  const { sendPasswordReset } = useAuth();
  return (
    <Form
      label={text.forgotPassword}
      schema={emailForm}
      initialValues={{ email }}
      onSubmit={(values) => sendPasswordReset(values.email)}
    >
      <EmailField />
      <SubmitButton>{text.sendResetLink}</SubmitButton>
    </Form>
  );
}
