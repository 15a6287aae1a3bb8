import { awaitMail } from '@synchronia/testing';
import { server, shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { joinGroup, messagesFor, serverMessagesFor, startGroup } from '../../index';
import { switchLanguage } from '../index';

test('after a switch, a mail that someone else causes comes in the new language', async () => {
  const { phone, deals } = await shopperAmong([
    { deal: 'Dhow', participants: 2, price_per_participant: 300 },
  ]);
  const { group } = await phone.call(startGroup, { params: { dealId: deals[0]._id } });
  await phone.store.dispatch(switchLanguage(messagesFor('sw')));

  const friend = await signedInPhone({ at: phone.at });
  await friend.call(joinGroup, { params: { id: group._id } });
  const { subject } = serverMessagesFor('sw').groups.completeMail;
  expect(await awaitMail(server.settings.DATA_DIR, phone.login.email, subject)).toMatchObject({
    subject,
  });
});
