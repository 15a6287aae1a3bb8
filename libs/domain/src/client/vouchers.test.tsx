import { shopperAmong } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { getVoucher, messages, redeemVoucher } from '../index';
import { useDeal, useVoucherActions, useVouchers } from './index';

const CHAI = { deal: 'Chai', price: 500 };

async function showVouchers() {
  const { phone, deals, restock } = await shopperAmong([CHAI]);
  const dealId = deals[0]._id;
  const { result } = phone.renderHook(() => ({
    ...useVoucherActions(),
    price: useDeal(dealId).data?.price,
    vouchers: useVouchers().items,
  }));
  const shows = (state) => waitFor(() => expect(result.current).toMatchObject(state));
  await shows({ price: 500 });
  const stored = async (id) => (await phone.call(getVoucher, { params: { id } })).voucher.status;
  return { phone, dealId, restock, actions: result.current, shows, stored };
}

test.each([
  ['redeem', 'redeemed'],
  ['cancel', 'cancelled'],
])('a claimed voucher is listed, and after %s is %s', async (step, status) => {
  const { phone, dealId, actions, shows, stored } = await showVouchers();
  const { _id } = await actions.claim(dealId, 500);
  await shows({ vouchers: [{ _id, status: 'active', price: 500 }] });

  expect(await actions[step](_id)).toMatchObject({ _id, status });
  await shows({ isBusy: false, vouchers: [{ _id, status }] });
  expect(await stored(_id)).toBe(status);
  expect(phone.told()).toEqual([]);
});

test('a price that rose unseen is refused, and the deal then shows it', async () => {
  const { phone, dealId, restock, actions, shows } = await showVouchers();
  await restock([{ ...CHAI, price: 650 }]);
  expect(await actions.claim(dealId, 500)).toBeUndefined();
  await shows({ price: 650, vouchers: [] });
  expect(phone.told()).toEqual([expect.stringMatching(/price/i)]);
});

test('a redemption whose answer was lost is found to have gone through', async () => {
  const { phone, dealId, actions } = await showVouchers();
  const { _id } = await actions.claim(dealId);
  phone.line.loseAnswer(redeemVoucher);
  expect(await actions.redeem(_id)).toMatchObject({ status: 'redeemed' });
  expect(phone.told()).toEqual([]);
});

test('a redemption that never arrived is told as failed, and can be tried again', async () => {
  const { phone, dealId, actions, stored } = await showVouchers();
  const { _id } = await actions.claim(dealId);
  phone.line.drop(redeemVoucher);
  expect(await actions.redeem(_id)).toBeUndefined();
  expect(phone.told()).toEqual([messages.general.networkFailure]);
  expect(await stored(_id)).toBe('active');
  expect(await actions.redeem(_id)).toMatchObject({ status: 'redeemed' });
});

test('a second try from the same screen is no second use, but one from another is', async () => {
  const { phone, dealId, actions } = await showVouchers();
  const { _id } = await actions.claim(dealId);
  const first = await actions.redeem(_id);
  expect(await actions.redeem(_id)).toEqual(first);
  expect(phone.told()).toEqual([]);

  expect(await phone.renderHook(useVoucherActions).result.current.redeem(_id)).toBeUndefined();
  expect(phone.told()).toEqual([expect.stringMatching(/already/i)]);
});
