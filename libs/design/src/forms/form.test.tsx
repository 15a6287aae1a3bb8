import { jest } from '@jest/globals';
import { messages, messagesFor, signInForm } from '@synchronia/domain';
import { renderElement } from '@synchronia/testing/design';
import { screen, waitFor } from '@testing-library/react';
import {
  DraftDialog,
  Form,
  FormField,
  LanguageChoice,
  PasswordField,
  SubmitButton,
} from '../index';
import { currentDrafts } from './form-drafts';

const text = messages.general;
const form = { schema: signInForm, initialValues: { email: '', password: '' } };
const fields = (
  <>
    <FormField name="email" label="Email" />
    <PasswordField name="password" label="Password" />
    <SubmitButton>Go</SubmitButton>
  </>
);
const email = () => screen.getByLabelText('Email');
const password = () => screen.getByLabelText('Password');

function showForm(onSubmit = jest.fn()) {
  const view = renderElement(
    <>
      <LanguageChoice />
      <Form label="Login" {...form} onSubmit={onSubmit}>
        {fields}
      </Form>
    </>,
  );
  return { ...view, onSubmit };
}

async function fill(user) {
  await user.type(email(), 'a@example.com');
  await user.type(password(), 'mango season');
}

test('errors wait for the first submit, take the focus, and then follow the typing', async () => {
  const { user, onSubmit } = showForm();
  await user.type(email(), 'a@');
  expect(email()).toBeValid();

  await user.click(screen.getByText('Go'));
  await waitFor(() => expect(email()).toHaveFocus());
  expect(email()).toBeInvalid();
  await user.type(email(), 'example.com');
  await waitFor(() => expect(email()).toBeValid());
  expect(password()).toBeInvalid();
  expect(onSubmit).not.toHaveBeenCalled();
});

test("a second submit is ignored, and the server's errors show under their fields", async () => {
  let answer;
  const { user, onSubmit } = showForm(jest.fn(() => new Promise((resolve) => (answer = resolve))));
  await fill(user);
  await user.click(screen.getByText('Go'));
  await user.click(await screen.findByText(text.busy));
  answer({ code: 'invalid', message: 'No', fields: { password: 'Too sweet' } });

  await waitFor(() => expect(password()).toHaveAccessibleDescription('Too sweet'));
  expect(onSubmit.mock.calls.map(([values]) => values)).toEqual([
    { email: 'a@example.com', password: 'mango season' },
  ]);
});

test('a switch of language rewords an error, and keeps what was typed', async () => {
  const { user } = showForm();
  await user.type(email(), 'a@{Enter}');
  await waitFor(() => expect(email()).toHaveAccessibleDescription(messages.fields.invalidEmail));

  await user.click(screen.getByText('Kiswahili'));
  const swahili = messagesFor('sw').fields.invalidEmail;
  await waitFor(() => expect(email()).toHaveAccessibleDescription(swahili));
  expect(email()).toHaveValue('a@');
  expect(document.documentElement.lang).toBe('sw');
});

test('what was typed comes back after a reload, once, and never the password', async () => {
  const before = showForm();
  await fill(before.user);
  for (const { key, json } of currentDrafts()) sessionStorage.setItem(key, json);
  before.unmount();

  showForm();
  await waitFor(() => expect(email()).toHaveValue('a@example.com'));
  expect(password()).toHaveValue('');
  expect(sessionStorage).toHaveLength(0);
});

describe('in a dialog', () => {
  function showDialog(onSubmit = jest.fn()) {
    const onClosed = jest.fn();
    const { user } = renderElement(
      <DraftDialog title="Login" {...form} onSubmit={onSubmit} onClosed={onClosed}>
        {() => fields}
      </DraftDialog>,
    );
    return { user, onClosed, closed: () => waitFor(() => expect(onClosed).toHaveBeenCalled()) };
  }

  test('an untouched form closes at once', async () => {
    const { user, closed } = showDialog();
    await user.keyboard('{Escape}');
    await closed();
    expect(screen.queryByText(text.discardQuestion)).toBeNull();
  });

  test('what was typed is thrown away only once that is confirmed', async () => {
    const { user, onClosed, closed } = showDialog();
    await user.type(email(), 'a{Escape}');
    await user.click(await screen.findByText(text.keepWriting));
    await waitFor(() => expect(screen.queryByText(text.discardQuestion)).toBeNull());
    expect(onClosed).not.toHaveBeenCalled();

    await user.type(email(), '{Escape}');
    await user.click(await screen.findByRole('button', { name: text.discard }));
    await closed();
  });

  test('a failed submit leaves it open, and a good one closes it', async () => {
    const failure = { code: 'invalid', message: 'No', fields: { email: 'Taken' } };
    const { user, closed } = showDialog(
      jest.fn(async () => undefined).mockResolvedValueOnce(failure),
    );
    await fill(user);
    await user.click(screen.getByText('Go'));
    await waitFor(() => expect(screen.getByText('Taken')).toBeVisible());
    await user.click(await screen.findByText('Go'));
    await closed();
  });
});
