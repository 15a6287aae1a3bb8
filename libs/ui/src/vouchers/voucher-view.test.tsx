import {
  setMpesa,
  claimVoucher,
  getVoucher,
  messages,
  nairobiWeekday,
  redeemVoucher,
  undoPartnerRedemption,
} from '@synchronia/domain';
import { vouchersApi } from '@synchronia/domain/client';
import { staffDevice } from '@synchronia/testing/business';
import { shopperAmong } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { VoucherView } from '../index';

const text = messages.vouchers;
const slider = () => screen.getByLabelText(text.slide);

async function showVoucher() {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai' }]);
  const { voucher } = await phone.call(claimVoucher, {
    params: { dealId: deals[0]._id },
    body: {},
  });
  const { user } = renderOn(phone, <VoucherView voucherId={voucher._id} />);
  await screen.findByLabelText(text.slide);
  const stored = async () =>
    (await phone.call(getVoucher, { params: { id: voucher._id } })).voucher.status;
  return { phone, user, stored, voucher };
}

function slideTo(value) {
  fireEvent.change(slider(), { target: { value } });
  fireEvent.pointerUp(slider());
}

test('only a slide to the end and then a yes redeems it', async () => {
  const { phone, user, stored } = await showVoucher();
  slideTo(85);
  expect(slider()).toHaveValue('0');
  slideTo(90);
  // So that an Enter too many redeems nothing.
  expect(screen.getByText(text.notYet)).toHaveFocus();
  await user.keyboard('{Enter}');
  await screen.findByLabelText(text.slide);
  expect(phone.line.sent(redeemVoucher)).toEqual([]);

  slideTo(90);
  await user.click(screen.getByText(text.confirmRedeem));
  await waitFor(() => expect(screen.queryByText(text.cancel)).toBeNull());
  expect(await stored()).toBe('redeemed');
  expect(screen.queryByLabelText(text.slide)).toBeNull();
});

test('cancelling asks first, and leaves nothing to redeem', async () => {
  const { user, stored } = await showVoucher();
  await user.click(screen.getByText(text.cancel));
  await screen.findByText(text.cancelQuestion);
  expect(await stored()).toBe('active');

  await user.click(screen.getByText(text.confirmCancel));
  await waitFor(() => expect(screen.queryByLabelText(text.slide)).toBeNull());
  expect(await stored()).toBe('cancelled');
});

test('a slide that the business has undone can be made again', async () => {
  const { phone, user, stored, voucher } = await showVoucher();
  const till = await staffDevice(voucher.business._id);
  async function redeem() {
    await screen.findByLabelText(text.slide);
    slideTo(90);
    await user.click(screen.getByText(text.confirmRedeem));
    await screen.findByText(text.statuses.redeemed);
  }
  await redeem();
  const { redeemedAt } = (await phone.call(getVoucher, { params: { id: voucher._id } })).voucher;
  await till.call(undoPartnerRedemption, { params: { code: voucher.code }, body: { redeemedAt } });
  phone.store.dispatch(vouchersApi.util.invalidateTags(['Vouchers']));
  await redeem();
  expect([await stored(), phone.told()]).toEqual(['redeemed', []]);
});

test('it shows its terms and how to pay, and outside its hours says when in place of the slide', async () => {
  const day = nairobiWeekday(new Date(Date.now() + 3 * 86_400_000));
  const terms = { conditions: 'Eat in only', valid: `${day} 9am-5pm` };
  const { phone, deals } = await shopperAmong([{ deal: 'Brunch', ...terms }]);
  const owner = await staffDevice(deals[0].bsnId);
  await owner.call(setMpesa, { body: { kind: 'pochi', number: '0712 345 678', account: '' } });
  const { voucher } = await phone.call(claimVoucher, { params: { dealId: deals[0]._id } });
  const { user } = renderOn(phone, <VoucherView voucherId={voucher._id} />);

  const short = day.slice(0, 3);
  expect(await screen.findByTestId('small-print')).toHaveTextContent(
    new RegExp(`${short} 9:00–17:00.*Eat in only`),
  );
  expect(screen.getByText(`It cannot be used right now. Next: ${short} 9:00.`)).toBeVisible();
  expect(screen.queryByLabelText(text.slide)).toBeNull();

  await user.click(screen.getByRole('button', { name: 'Copy: Pochi la Biashara number' }));
  await screen.findByText('Copied');
  expect(await navigator.clipboard.readText()).toBe('0712345678');
});
