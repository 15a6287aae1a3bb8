import { jest } from '@jest/globals';
import { LanguageChoice } from '@synchronia/design';
import { editProfile, getAccount, messages, messagesFor } from '@synchronia/domain';
import { signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { ProfileEditor } from '../index';

const english = messages.profile;
const swahili = messagesFor('sw').profile;

async function showEditor(language) {
  const phone = await signedInPhone({ language });
  const { account } = phone;
  const onDone = jest.fn();
  const { user } = renderOn(
    phone,
    <>
      <LanguageChoice />
      <ProfileEditor account={account} onDone={onDone} />
    </>,
  );
  async function save(label) {
    await user.click(screen.getByText(label));
    await waitFor(() => expect(onDone).toHaveBeenCalled());
    return phone.call(getAccount, { params: { uid: account.uid } });
  }
  return { phone, user, save };
}

test('defaults show in Swahili, and stay as they were stored', async () => {
  const { user, save } = await showEditor('sw');
  expect(screen.getByLabelText(swahili.profession)).toHaveValue(swahili.defaultProfession);
  await user.type(screen.getByLabelText(swahili.username), '!');
  expect(await save(swahili.save)).toMatchObject({
    username: 'Shopper 1!',
    profession: 'Recently Joined',
    about: 'Hey there am on Synchronia',
  });
});

test('a switch of language rewords an untouched default, and keeps an edited one', async () => {
  const { user, save } = await showEditor('en');
  await user.clear(screen.getByLabelText(english.profession));
  await user.keyboard('Fundi');
  await user.click(screen.getByText('Kiswahili'));
  await screen.findByDisplayValue(swahili.defaultAbout);
  expect(await save(swahili.save)).toMatchObject({
    profession: 'Fundi',
    about: english.defaultAbout,
  });
});

test("saving leaves another device's newer edit of another field", async () => {
  const { phone, user, save } = await showEditor('en');
  const body = { about: 'From my tablet', phonenumber: '' };
  await phone.call(editProfile, { params: { id: phone.account._id }, body });
  await user.type(screen.getByLabelText(english.username), '!');
  expect(await save(english.save)).toMatchObject({ username: 'Shopper 1!', about: body.about });
});
