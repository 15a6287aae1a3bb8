import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { ActionButton, Hint, row, TextButton } from '@synchronia/design';
import { type Credentials, LoginPanel, type Messages } from '@synchronia/domain';
import { useAuth, useConfig, useMessages, useSession } from '@synchronia/domain/client';
import { type ReactNode, useState } from 'react';
import { AreaOffer } from '../region/area-offer';
import { ResetRequestForm, SignInForm, SignUpForm } from './auth-forms';
import { AuthHeading } from './auth-layout';

const panelsIn = (text: Messages['auth'], isKnown = false) => ({
  [LoginPanel.login]: {
    title: text.login,
    lead: isKnown ? `${text.welcomeBack} ${text.loginLead}` : text.loginLead,
    PanelForm: SignInForm,
    other: { question: text.noAccount, label: text.signUp, panel: LoginPanel.signUp },
  },
  [LoginPanel.signUp]: {
    title: text.signUp,
    lead: text.signUpLead,
    PanelForm: SignUpForm,
    other: { question: text.haveAccount, label: text.signIn, panel: LoginPanel.login },
  },
  [LoginPanel.reset]: {
    title: text.forgotPassword,
    lead: text.resetLead,
    PanelForm: ResetRequestForm,
    other: { question: text.rememberedPassword, label: text.signIn, panel: LoginPanel.login },
  },
});

interface Props {
  /** The page that the visitor asked for. */
  returnTo?: string;
  /** Someone has signed in on this device before. */
  isKnown?: boolean;
  /** Why an account is asked for. */
  why?: ReactNode;
}

export function LoginPanels({ returnTo, isKnown, why }: Props) {
  const text = useMessages().auth;
  const [email, setEmail] = useState('');
  const { loginPanel } = useSession();
  const { showPanel } = useAuth();
  const { links, demo } = useConfig();
  const { title, lead, PanelForm, other } = panelsIn(text, isKnown)[loginPanel];

  return (
    <>
      <AuthHeading title={title} lead={lead} />
      {why}
      <AreaOffer />
      <PanelForm email={email} onEmail={setEmail} returnTo={returnTo} />
      <Typography sx={{ textAlign: 'center', color: 'text.secondary' }}>
        {other.question}
        <TextButton onClick={() => showPanel(other.panel)}>{other.label}</TextButton>
      </Typography>
      {loginPanel !== LoginPanel.reset && (
        <>
          <Hint sx={{ textAlign: 'center' }}>
            {text.agreement(title)}{' '}
            <Link href={links.terms} target="_blank" rel="noreferrer">
              {text.terms}
            </Link>
          </Hint>
          {demo && <DemoSignIn login={demo} />}
        </>
      )}
    </>
  );
}

function DemoSignIn({ login }: { login: Credentials }) {
  const text = useMessages().auth;
  const { signInToDemo } = useAuth();

  return (
    <Box sx={{ ...row, gap: 1.5, p: 2, borderRadius: 1, bgcolor: 'tint.coral' }}>
      <Typography variant="body2" sx={{ flex: 1 }}>
        {text.tryDemoHint}
      </Typography>
      <ActionButton variant="contained" color="secondary" run={() => signInToDemo(login)}>
        {text.tryDemo}
      </ActionButton>
    </Box>
  );
}
