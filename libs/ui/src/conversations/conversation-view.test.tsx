import {
  addFriend,
  conversationMessagesFor,
  listMessages,
  messages,
  openConversation,
  sendMessage,
  sendReport,
} from '@synchronia/domain';
import { shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { ConversationView } from './conversation-view';
import { SendToFriends } from './send-to-friends';

const text = conversationMessagesFor('en');

async function befriend(phone) {
  const friend = await signedInPhone();
  await phone.call(addFriend, { params: { userId: friend.account._id }, body: {} });
  await friend.call(addFriend, { params: { userId: phone.account._id }, body: {} });
  const body = { userId: phone.account._id };
  const { conversation } = await friend.call(openConversation, { body });
  return { friend, name: friend.account.username, params: { id: conversation._id } };
}

test('a request for money gets a caution and no live link, and a block offers the report first', async () => {
  const phone = await signedInPhone();
  const { friend, name, params } = await befriend(phone);
  const body = { clientId: '1', text: 'Send me 500 at https://pay.example' };
  await friend.call(sendMessage, { params, body });
  const { user } = renderOn(phone, <ConversationView conversationId={params.id} />);
  await screen.findByText(text.caution);
  expect(screen.queryByRole('link')).toBeNull();

  await user.type(screen.getByLabelText(text.write), 'Pay me first{Enter}');
  await waitFor(() => expect(screen.getAllByTestId('message')).toHaveLength(2));
  expect(screen.getAllByText(text.caution)).toHaveLength(1);

  await user.click(screen.getByLabelText(text.menu.open(name)));
  await user.click(await screen.findByText(text.menu.block(name)));
  await user.click(screen.getByText(text.menu.reportAndBlock));
  await user.click(await screen.findByText(messages.safety.reasons.scam));
  await user.click(screen.getByText(messages.safety.send));
  await screen.findByText('This conversation is not available');
  expect(phone.line.sent(sendReport)).toMatchObject([{ body: { kind: 'message' } }]);
  expect(screen.queryByLabelText(text.write)).toBeNull();
});

test('a deal reaches a friend in two taps', async () => {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai for two' }]);
  const { friend, name, params } = await befriend(phone);
  const { user } = renderOn(phone, <SendToFriends card={{ dealId: deals[0]._id }} />);
  await user.click(await screen.findByText(text.share.open.deal));
  await user.click(await screen.findByLabelText(text.share.sendTo(name)));
  await screen.findByText(text.share.sent);
  expect((await friend.call(listMessages, { params })).messages).toMatchObject([
    { card: { offer: { headline: 'Chai for two' } } },
  ]);
});
