import { claimVoucher, redeemVoucher } from '@synchronia/domain';
import { businessMessages, useRedemptionsCsv } from '@synchronia/domain/business';
import { staffDevice } from '@synchronia/testing/business';
import { shopperAmong } from '@synchronia/testing/client';
import { screen } from '@testing-library/react';
import FiguresPage from './figures-page';

const text = businessMessages.figures;
const button = (name) => screen.getByRole('button', { name });

async function openShop() {
  const { phone, deals } = await shopperAmong([{ deal: '=Chai', price: 1500 }, { deal: 'Pilau' }]);
  const claim = ({ _id }) => phone.call(claimVoucher, { params: { dealId: _id } });
  const [{ voucher }] = [await claim(deals[0]), await claim(deals[1])];
  await phone.call(redeemVoucher, { params: { id: voucher._id } });
  return { phone, device: await staffDevice(deals[0].bsnId) };
}

test('each bar is also a sentence, and the measure and the week can be chosen', async () => {
  const { user } = (await openShop()).device.render(<FiguresPage />, '/?to=nonsense');
  await screen.findByText(/: KSH 1,500\. The week before: KSH 0\.$/);
  expect(button(/^Shillings/)).toHaveTextContent('Up KSH 1,500');
  expect(screen.getAllByText(/The week before: /)).toHaveLength(7);
  expect(button(text.later)).toBeDisabled();

  await user.click(button(/^Claimed/));
  await screen.findByText(/: 2\. The week before: 0\.$/);
  expect(screen.getByText('Claimed by deal').parentElement).toHaveTextContent(/Chai1.*Pilau1/);

  await user.click(button(text.earlier));
  await screen.findByText(text.nothing);
  await user.click(button(text.csv.download));
  expect(await screen.findByRole('alert')).toHaveTextContent(text.csv.none);
});

test('the CSV holds the redemption as text, and nothing of the shopper', async () => {
  const { phone, device } = await openShop();
  const { make } = device.renderHook(useRedemptionsCsv).result.current;
  const day = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const { text: csv } = await make({ from: day(-1), to: day(1) });
  expect(csv).toMatch(/"'=Chai",,1500,,"Shopper's slide",\r\n$/);
  expect(csv).not.toContain(phone.account._id);
});
