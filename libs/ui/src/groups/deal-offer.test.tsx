import {
  claimVoucher,
  listMyGroups,
  listVouchers,
  messages,
  paths,
  planMessagesFor,
} from '@synchronia/domain';
import { useHasPlans } from '@synchronia/domain/client';
import { shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { DealOffer } from './deal-offer';

const FOR_THREE = { deal: 'Boat', price: 1000, participants: 3, price_per_participant: 700 };
const { groups: text, vouchers } = messages;

test('starting a group leads to it, and the offer then shows it in place of a new one', async () => {
  const { phone, deals } = await shopperAmong([FOR_THREE]);
  const { user, path } = renderOn(phone, <DealOffer deal={deals[0]} />);
  const config = phone.renderHook(useHasPlans).result;
  await waitFor(() => expect(config.current).toBe(true));
  await user.click(screen.getByText(text.start));
  await user.click(await screen.findByText(planMessagesFor('en').startPlan));
  await screen.findByText(text.seeMine);
  const { groups } = await phone.call(listMyGroups, {});
  expect(groups).toMatchObject([
    {
      price: 700,
      seats: 3,
      meetAt: null,
      audience: 'public',
      members: [{ _id: phone.account._id }],
    },
  ]);
  await waitFor(() => expect(path()).toBe(paths.group(groups[0]._id)));
});

test('going alone leads to a voucher at the full price', async () => {
  const { phone, deals } = await shopperAmong([FOR_THREE]);
  const { user, path } = renderOn(phone, <DealOffer deal={deals[0]} />);
  await user.click(screen.getByText(vouchers.claim));
  await screen.findByText(vouchers.show);
  const held = (await phone.call(listVouchers, {})).vouchers;
  expect(held).toMatchObject([{ price: 1000 }]);
  await waitFor(() => expect(path()).toBe(paths.voucher(held[0]._id)));
});

test('a deal whose last one another shopper took cannot be claimed', async () => {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai', stock: 1 }]);
  await (await signedInPhone()).call(claimVoucher, { params: { dealId: deals[0]._id }, body: {} });
  renderOn(phone, <DealOffer deal={deals[0]} />);
  await screen.findByText(text.stockLeft(0));
  expect(screen.getByRole('button', { name: vouchers.claim })).toBeDisabled();
});
