import { claimVoucher, getVoucher, messages, redeemVoucher } from '@synchronia/domain';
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
  return { phone, user, stored };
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
