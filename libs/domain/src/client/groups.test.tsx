import { shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { joinGroup, startGroup } from '../index';
import {
  keepRealtime,
  useDealGroups,
  useGroup,
  useGroupActions,
  useMyGroups,
  useVouchers,
} from './index';

const FOR_TWO = { deal: 'Boat for two', price: 1000, participants: 2, price_per_participant: 700 };

async function showOffer() {
  const { phone, deals } = await shopperAmong([FOR_TWO]);
  const dealId = deals[0]._id;
  const { result } = phone.renderHook(() => ({
    ...useGroupActions(),
    offer: useDealGroups(dealId).data,
    mine: useMyGroups().items,
    vouchers: useVouchers().items,
  }));
  const shows = (state) => waitFor(() => expect(result.current).toMatchObject(state));
  await shows({ offer: { groups: [] } });
  return { phone, dealId, result, shows };
}

test('a group shows under its deal once started, and goes when its one member leaves', async () => {
  const { dealId, result, shows } = await showOffer();
  const { _id } = await result.current.start(dealId, 700);
  await shows({ offer: { groups: [{ _id, isMember: true, price: 700 }] }, mine: [{ _id }] });
  await result.current.leave(_id);
  await shows({ offer: { groups: [] } });
});

test("the last seat's taking brings the starter a voucher, with no step of theirs", async () => {
  const { phone, dealId, result, shows } = await showOffer();
  keepRealtime(phone.store);
  const { _id } = await result.current.start(dealId);
  await shows({ mine: [{ _id, status: 'open' }], vouchers: [] });

  await (await signedInPhone()).call(joinGroup, { params: { id: _id } });
  await shows({
    mine: [{ _id, status: 'complete' }],
    vouchers: [{ status: 'active', price: 700 }],
  });
});

test('a shopper who loses the last seat is told, and sees the group as it now is', async () => {
  const { phone: starter, deals } = await shopperAmong([FOR_TWO]);
  const { group } = await starter.call(startGroup, { params: { dealId: deals[0]._id }, body: {} });
  const [quick, slow] = await Promise.all([signedInPhone(), signedInPhone()]);
  const { result } = slow.renderHook(() => ({ ...useGroupActions(), group: useGroup(group._id) }));
  await waitFor(() => expect(result.current.group.data?.status).toBe('open'));

  await quick.call(joinGroup, { params: { id: group._id } });
  expect(await result.current.join(group._id)).toBeUndefined();
  await waitFor(() => expect(result.current.group.data?.status).toBe('complete'));
  expect(slow.told()).toEqual([expect.stringMatching(/full|last seat/i)]);
});
