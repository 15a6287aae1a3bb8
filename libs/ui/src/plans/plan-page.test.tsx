import {
  cancelVoucher,
  getGroup,
  joinGroup,
  messages,
  nairobiDay,
  planMessagesFor,
  startGroup,
} from '@synchronia/domain';
import { shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { GroupView } from '../groups/group-view';
import { VoucherView } from '../vouchers/voucher-view';
import { PlanStrip } from './plan-strip';
import StartDialog from './start-dialog';

const FOR_THREE = { deal: 'Boat', price: 1000, participants: 3, price_per_participant: 700 };
const text = planMessagesFor('en');

test('a start that fails keeps what was chosen, and the plan then shows nearby', async () => {
  const { phone, deals } = await shopperAmong([FOR_THREE]);
  const { user } = renderOn(
    phone,
    <>
      <StartDialog deal={deals[0]} onClosed={() => undefined} />
      <PlanStrip />
    </>,
  );
  await screen.findByText(text.nothingHappening);
  await user.selectOptions(screen.getByLabelText(text.when), text.time.tomorrow);
  await user.selectOptions(screen.getByLabelText(text.atTime), '7:30 pm');
  expect(screen.getByLabelText(text.note)).toHaveAccessibleDescription(text.noteHint);
  await user.type(screen.getByLabelText(text.note), 'Hats');
  phone.line.refuse(startGroup);
  await user.click(screen.getByText(text.startPlan));
  await waitFor(() => expect(phone.told()).toHaveLength(1));
  expect(screen.getByLabelText(text.note)).toHaveValue('Hats');

  await user.click(await screen.findByText(text.startPlan));
  expect((await screen.findByText('Boat')).closest('a')).toHaveTextContent(
    'Tomorrow 7:30 pm, 2 seats left',
  );
});

test('a shopper is cautioned about a note, joins unnamed, and gives their name later', async () => {
  const [{ phone, deals }, starter] = await Promise.all([
    shopperAmong([FOR_THREE]),
    signedInPhone(),
  ]);
  const body = { note: 'Send me 700 on M-Pesa first' };
  const { group } = await starter.call(startGroup, { params: { dealId: deals[0]._id }, body });
  const names = async () =>
    (await starter.call(getGroup, { params: { id: group._id } })).group.members;
  const { user } = renderOn(phone, <GroupView groupId={group._id} />);
  await screen.findByText(text.noteCaution);
  await user.click(await screen.findByLabelText(text.showName));
  await user.click(screen.getByText(messages.groups.join));
  await screen.findByText(text.seatIsUnnamed);
  expect(await names()).toEqual([]);

  await user.click(screen.getByText(text.showName));
  await screen.findByRole('log');
  expect(await names()).toMatchObject([{ _id: phone.account._id }]);
});

test('the starter frees a seat whose holder has no name', async () => {
  const [{ phone, deals }, other] = await Promise.all([shopperAmong([FOR_THREE]), signedInPhone()]);
  const { group } = await phone.call(startGroup, { params: { dealId: deals[0]._id } });
  await other.call(joinGroup, { params: { id: group._id } });
  const { user } = renderOn(phone, <GroupView groupId={group._id} />);
  await user.click(await screen.findByLabelText(text.remove(text.unnamed(2))));
  await user.click(screen.getByText(text.confirmRemove));
  await screen.findByText(messages.groups.seatsFree(2));
});

/** The phone's user has the second seat of two. */
async function fullPair(meetAt) {
  const [{ phone, deals }, starter] = await Promise.all([
    shopperAmong([{ ...FOR_THREE, participants: 2 }]),
    signedInPhone(),
  ]);
  const { group } = await starter.call(startGroup, {
    params: { dealId: deals[0]._id },
    body: { meetAt },
  });
  const params = { id: group._id };
  const { voucherId } = (await phone.call(joinGroup, { params })).group;
  return { phone, starter, params, voucherId };
}

test('a voucher says when its group meets', async () => {
  const tomorrow = nairobiDay(new Date(Date.now() + 24 * 3_600_000));
  const { phone, voucherId } = await fullPair(`${tomorrow}T19:00`);
  renderOn(phone, <VoucherView voucherId={voucherId} />);
  await screen.findByText(text.meetsAt('Tomorrow 7 pm'));
});

test('a member who has cancelled their voucher is marked', async () => {
  const { phone, starter, params } = await fullPair();
  const { voucherId } = (await starter.call(getGroup, { params })).group;
  await starter.call(cancelVoucher, { params: { id: voucherId } });
  renderOn(phone, <GroupView groupId={params.id} />);
  await screen.findByText(`${text.starter} · ${text.cancelled}`);
});
