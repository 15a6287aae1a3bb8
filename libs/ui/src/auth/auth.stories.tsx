import { readConfirmation, resetPassword, signInWithEmail } from '@synchronia/domain';
import { failing, hanging, ignore, longText, press, submit, uiStories } from '@synchronia/stories';
import type { ReactNode } from 'react';
import { AuthHeading, AuthLayout } from './auth-layout';
import { ConfirmEmailPanel } from './confirm-email-panel';
import { LoginPanels } from './login-panels';
import { NewPasswordPanel } from './new-password-panel';

const inLayout = (panel: ReactNode) => ({
  draw: () => <AuthLayout>{panel}</AuthLayout>,
  isVisitor: true,
  isPage: true,
});
const password = 'a sample password';
const signIn = submit({ email: 'sample@example.test', password });

export default uiStories({
  AuthLayout: {
    Default: {
      draw: ({ words }) => (
        <AuthLayout>
          <AuthHeading title={words.headline} lead={words.sentence} />
        </AuthLayout>
      ),
      isVisitor: true,
      isPage: true,
    },
    LongText: longText,
  },
  LoginPanels: {
    Default: inLayout(<LoginPanels />),
    SignUp: { play: press('form + p button') },
    Empty: { play: submit() },
    Loading: { ...hanging(signInWithEmail), play: signIn },
    Failed: { ...failing(signInWithEmail), play: signIn },
  },
  NewPasswordPanel: {
    Default: inLayout(<NewPasswordPanel token="sample" onDone={ignore} />),
    Empty: inLayout(<NewPasswordPanel token="" onDone={ignore} />),
    Loading: { ...hanging(resetPassword), play: submit({ password }) },
    Failed: { ...failing(resetPassword), play: submit({ password }) },
  },
  ConfirmEmailPanel: {
    Default: inLayout(<ConfirmEmailPanel token="sample" />),
    Confirmed: { isVisitor: false },
    Empty: inLayout(<ConfirmEmailPanel token="" />),
    Loading: hanging(readConfirmation),
    Failed: failing(readConfirmation),
    LongText: longText,
  },
});
