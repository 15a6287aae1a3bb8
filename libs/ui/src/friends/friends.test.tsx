import { addFriend, getFriendship, removeFriend } from '@synchronia/domain';
import { keepRealtime } from '@synchronia/domain/client';
import { REFUSAL, signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { LinkedProfile } from '../community/person-profile';
import { FriendButton } from './friend-button';
import { FriendLists } from './friend-lists';

const about = ({ account }) => ({ params: { userId: account._id } });
const button = (name) => screen.findByRole('button', { name });
const lists = <FriendLists selectedId={undefined} linkTo={(id) => ({ to: `/${id}` })} />;

test('the button follows what the other person does, and a refusal leaves it as it was', async () => {
  const [phone, other] = await Promise.all([signedInPhone(), signedInPhone()]);
  keepRealtime(phone.store);
  const { user } = renderOn(phone, <FriendButton person={other.account} />);
  phone.line.refuse(addFriend);
  await user.click(await button('Add friend'));
  await waitFor(() => expect(phone.told()).toEqual([REFUSAL]));
  await user.click(await button('Add friend'));
  await screen.findByText('Request sent');

  await other.call(addFriend, about(phone));
  await button('Remove friend');
  await waitFor(() =>
    expect(phone.store.getState().session.account.friends).toEqual([other.account._id]),
  );
  await other.call(removeFriend, about(phone));
  await button('Add friend');
});

test('a request is accepted from the list, in Swahili, and a double tap does not undo it', async () => {
  const [phone, other] = await Promise.all([signedInPhone({ language: 'sw' }), signedInPhone()]);
  await other.call(addFriend, about(phone));
  const { user } = renderOn(phone, lists);
  await user.dblClick(await button(/^Kubali: /));
  await screen.findByRole('region', { name: 'Marafiki zako' });
  await waitFor(() => expect(screen.queryByRole('region', { name: 'Maombi' })).toBeNull());
  expect(await other.call(getFriendship, about(phone))).toEqual({ state: 'accepted' });
});

test('a personal link shows its owner to another shopper, until a new one is made', async () => {
  const [owner, other] = await Promise.all([signedInPhone(), signedInPhone()]);
  const { user } = renderOn(owner, lists);
  const shownCode = async () =>
    (await screen.findByTestId('friend-link')).textContent.split('/add/')[1];
  await user.click(await button('Share your link'));
  const old = await shownCode();
  await user.click(await button('Make a new link'));
  await waitFor(async () => expect(await shownCode()).not.toBe(old));

  renderOn(other, <LinkedProfile code={old} />);
  await screen.findByText('This link no longer works. Ask your friend for a new one.');
  renderOn(other, <LinkedProfile code={await shownCode()} />);
  await screen.findByText(owner.account.username);
});
