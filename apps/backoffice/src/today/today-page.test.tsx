import { claimVoucher, getPartnerToday, joinGroup, startGroup } from '@synchronia/domain';
import { businessApi, businessMessages } from '@synchronia/domain/business';
import { staffDevice } from '@synchronia/testing/business';
import { shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { screen } from '@testing-library/react';
import TodayPage from './today-page';

const text = businessMessages.till.today;
const section = (name) => screen.findByRole('region', { name });

test('it follows a group from filling to due, and says when it has fallen behind', async () => {
  const supper = { deal: 'Supper', price: 900, participants: 2, price_per_participant: 700 };
  const [{ phone, deals }, friend] = await Promise.all([shopperAmong([supper]), signedInPhone()]);
  const params = { dealId: deals[0]._id };
  await phone.call(claimVoucher, { params });
  const { group } = await phone.call(startGroup, { params });
  const device = await staffDevice(deals[0].bsnId);
  const refresh = () => device.store.dispatch(businessApi.util.invalidateTags(['Today']));
  device.render(<TodayPage />);

  expect(await section(text.outstanding)).toHaveTextContent(/Supper.*1 voucher.*KSH 900/);
  expect(await section(text.filling)).toHaveTextContent('1 of 2 seats taken');
  expect(await section(text.due)).toHaveTextContent(text.noDue);

  await friend.call(joinGroup, { params: { id: group._id } });
  refresh();
  await screen.findByText(text.noFilling);
  expect(await section(text.due)).toHaveTextContent(/2 of 2 still to come.*KSH 700 each/);

  device.line.refuse(getPartnerToday);
  refresh();
  await screen.findByText(/This is how it was/);
  expect(await section(text.outstanding)).toHaveTextContent('3 vouchers');
});
