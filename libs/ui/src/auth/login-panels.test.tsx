import { randomUUID } from 'node:crypto';
import { LanguageChoice } from '@synchronia/design';
import { messages, messagesFor } from '@synchronia/domain';
import { awaitMail, linkIn } from '@synchronia/testing';
import { newLogin, openPhone, server } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { LoginPanels } from '../index';

const text = messages.auth;
const PASSWORD = 'mango season in Malindi';
const field = (name) => document.querySelector(`[name=${name}]`);

function showLogin() {
  const phone = openPhone();
  const { user } = renderOn(
    phone,
    <>
      <LanguageChoice />
      <LoginPanels />
    </>,
  );
  async function submit(values) {
    for (const [name, value] of Object.entries(values)) {
      await user.clear(field(name));
      await user.paste(value);
    }
    await user.click(document.querySelector('[type=submit]'));
  }
  async function open(link, panel = link) {
    await user.click(screen.getByRole('button', { name: link }));
    await screen.findByRole('form', { name: panel });
  }
  return { user, submit, open, session: () => phone.store.getState().session };
}

test('signing up ends on the login panel, with the email kept for signing in', async () => {
  const { submit, open, session } = showLogin();
  const email = `${randomUUID()}@example.com`;
  await open(text.signUp);
  await submit({ username: 'Achieng', email, password: PASSWORD });
  await screen.findByText(text.signedUp);
  expect(session().account).toBeNull();
  expect(screen.getByRole('form', { name: text.login })).toHaveFormValues({ email, password: '' });

  await submit({ password: PASSWORD });
  await waitFor(() => expect(session().account).toMatchObject({ email, username: 'Achieng' }));
});

test("the server's refusal of a common password shows under that field", async () => {
  const { submit, open } = showLogin();
  await open(text.signUp);
  await submit({
    username: 'Achieng',
    email: `${randomUUID()}@example.com`,
    password: 'password123',
  });
  await screen.findByText(/too common/);
  await waitFor(() => expect(field('password')).toHaveFocus());
});

test('a taken email is named, and leads to a reset link for it', async () => {
  const { email } = await newLogin();
  const { submit, open } = showLogin();
  await open(text.signUp);
  await submit({ username: 'Achieng', email, password: PASSWORD });
  await screen.findByText(text.emailTaken);
  await screen.findByText(text.takeBack);

  await open(text.takeBack, text.forgotPassword);
  await submit({});
  await screen.findByText(text.resetSent);
  const mail = await awaitMail(server.settings.DATA_DIR, email, 'password');
  expect(linkIn(mail).pathname).toBe('/reset-password');
});

test('a switch to Swahili keeps what was typed, and a wrong password is told in it', async () => {
  const { email } = await newLogin();
  const { user, submit, session } = showLogin();
  const swahili = messagesFor('sw').auth;
  await user.click(field('email'));
  await user.paste(email);
  await user.click(screen.getByText('Kiswahili'));
  expect(await screen.findByRole('form', { name: swahili.login })).toHaveFormValues({ email });

  await submit({ password: PASSWORD });
  await screen.findByText(swahili.invalidCredentials);
  expect(session().identity).toBeNull();
});
