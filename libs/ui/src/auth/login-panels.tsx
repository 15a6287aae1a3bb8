import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { LoginPanel, messages } from '@synchronia/domain';
import { useAuth, useConfig, useSession } from '@synchronia/domain/client';
import { useState } from 'react';
import { AreaOffer } from '../region/area-offer';
import { ResetRequestForm, SignInForm, SignUpForm } from './auth-forms';
import { AuthHeading } from './auth-heading';
import { DemoSignIn } from './demo-sign-in';
import { TextButton } from './text-button';

const text = messages.auth;
const toLogin = { label: text.signIn, panel: LoginPanel.login };

const panels = {
  [LoginPanel.login]: {
    title: text.login,
    lead: text.loginLead,
    PanelForm: SignInForm,
    other: { question: text.noAccount, label: text.signUp, panel: LoginPanel.signUp },
  },
  [LoginPanel.signUp]: {
    title: text.signUp,
    lead: text.signUpLead,
    PanelForm: SignUpForm,
    other: { question: text.haveAccount, ...toLogin },
  },
  [LoginPanel.reset]: {
    title: text.forgotPassword,
    lead: text.resetLead,
    PanelForm: ResetRequestForm,
    other: { question: text.rememberedPassword, ...toLogin },
  },
};

/** `returnTo` is the page that the visitor asked for. */
export function LoginPanels({ returnTo }: { returnTo?: string }) {
  const [email, setEmail] = useState('');
  const { loginPanel } = useSession();
  const { showPanel } = useAuth();
  const { links, demo } = useConfig();
  const { title, lead, PanelForm, other } = panels[loginPanel];

  return (
    <>
      <AuthHeading title={title} lead={lead} />
      <AreaOffer />
      <PanelForm email={email} onEmail={setEmail} returnTo={returnTo} />
      <Typography sx={{ textAlign: 'center', color: 'text.secondary' }}>
        {other.question}
        <TextButton onClick={() => showPanel(other.panel)}>{other.label}</TextButton>
      </Typography>
      {loginPanel !== LoginPanel.reset && (
        <>
          <Typography variant="body2" sx={{ textAlign: 'center', color: 'text.secondary' }}>
            {text.agreement(title)}{' '}
            <Link href={links.terms} target="_blank" rel="noreferrer">
              {text.terms}
            </Link>
          </Typography>
          {demo && <DemoSignIn login={demo} />}
        </>
      )}
    </>
  );
}
