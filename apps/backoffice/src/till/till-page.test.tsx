import {
  cancelVoucher,
  checkPartnerVoucher,
  claimVoucher,
  formatCode,
  getVoucher,
  nairobiWeekday,
  redeemPartnerVoucher,
  redeemVoucher,
  undoPartnerRedemption,
} from '@synchronia/domain';
import { businessMessages, restoreSession } from '@synchronia/domain/business';
import { openDevice, staffDevice } from '@synchronia/testing/business';
import { shopperAmong } from '@synchronia/testing/client';
import { cleanup, screen, waitFor } from '@testing-library/react';
import TillPage from './till-page';

const text = businessMessages.till;
const inThreeDays = nairobiWeekday(new Date(Date.now() + 3 * 86_400_000));
const DEALS = [
  { deal: 'Chai', price: 1500, conditions: 'Eat in only' },
  { deal: 'Brunch', valid: `${inThreeDays}s only` },
];

async function openTill(options = {}) {
  const { phone, deals } = await shopperAmong(DEALS);
  const device = await staffDevice(deals[0].bsnId, { role: 'staff', ...options });
  const claim = async (index = 0) =>
    (await phone.call(claimVoucher, { params: { dealId: deals[index]._id } })).voucher;
  const statusOf = async ({ _id }) =>
    (await phone.call(getVoucher, { params: { id: _id } })).voucher.status;
  let { user } = device.render(<TillPage />);
  return {
    ...{ phone, claim, statusOf, device, line: device.line },
    press: (name) => user.click(screen.getByRole('button', { name })),
    async type(code) {
      await user.clear(screen.getByRole('textbox'));
      await user.type(screen.getByRole('textbox'), code);
    },
    async reload() {
      cleanup();
      const again = await openDevice({ stored: device.stored });
      await again.store.dispatch(restoreSession());
      ({ user } = again.render(<TillPage />));
      return again;
    },
  };
}

const verdict = (name) =>
  screen.findByRole('dialog', { name: text.verdicts[name] ?? name }, { timeout: 10_000 });

/** The server does the first, and neither answer arrives. */
function loseBoth(line, contract) {
  line.loseAnswer(contract);
  line.drop(contract);
}

test('a typed code shows what to charge, one tap redeems it, and the next screen can undo that', async () => {
  const { claim, statusOf, type, press } = await openTill();
  const voucher = await claim();
  await type(`${formatCode(voucher.code).toLowerCase()}{Enter}`);
  expect(await verdict('valid')).toHaveTextContent(/KSH 1,500.*Chai.*Eat in only/);
  expect(await statusOf(voucher)).toBe('active');

  await press(text.redeem);
  await verdict('done');
  expect(await statusOf(voucher)).toBe('redeemed');
  await press(text.next);
  expect(screen.getByRole('textbox')).toHaveValue('');

  await press(/^Undo \((2:00|1:\d\d)\)$/);
  expect(await verdict('valid')).toHaveTextContent(text.notes.undone);
  expect(await statusOf(voucher)).toBe('active');

  await press(text.redeem);
  await verdict('done');
  await press(text.next);
  await type(voucher.code);
  expect(await verdict('used')).toHaveTextContent(text.usedBy.thisDevice);
});

test('a voucher used on a device with no name still says that it was another device', async () => {
  const { claim, type, device } = await openTill();
  const { code } = await claim();
  const other = await staffDevice(device.store.getState().session.businessId);
  await other.call(redeemPartnerVoucher, { params: { code }, body: {} });
  await type(code);
  expect(await verdict('used')).toHaveTextContent(text.usedBy.otherDevice);
});

test('each voucher that must not be served says why', async () => {
  const { phone, claim, type, press } = await openTill();
  const slid = await claim();
  await type(slid.code);
  await verdict('valid');
  await phone.call(redeemVoucher, { params: { id: slid._id } });
  await press(text.redeem);
  expect(await verdict('used')).toHaveTextContent(text.usedBy.shopper);
  await press(text.back);

  const givenBack = await claim();
  await phone.call(cancelVoucher, { params: { id: givenBack._id } });
  await type(givenBack.code);
  expect(await verdict('cancelled')).toHaveTextContent(text.givenBack);
  expect(screen.queryByRole('button', { name: text.redeem })).toBeNull();
  await press(text.back);

  await type('2222-2222');
  await verdict('not-yours');
  await press(text.back);
  expect(screen.getByRole('textbox')).toHaveValue('2222-2222');
});

test('a code that cannot be one is never sent, and its fault is named', async () => {
  const { line, type } = await openTill();
  await type('ABCD-O234');
  expect(screen.getByRole('textbox')).toHaveAccessibleDescription(text.wrongSign('O'));
  await type('ABC{Enter}');
  expect(screen.getByRole('textbox')).toHaveAccessibleDescription(text.wrongLength);
  expect(line.sent(checkPartnerVoucher)).toEqual([]);
});

test('in Swahili, a voucher for another day can be accepted anyway', async () => {
  const { claim, statusOf, type, press } = await openTill({ language: 'sw' });
  const voucher = await claim(1);
  await type(voucher.code);
  expect(await verdict('Si ya leo')).toHaveTextContent(/Inatumika: (Juma|Alh|Iju)/);
  await press('Ikubali hata hivyo');
  await verdict('Imekubaliwa');
  expect(await statusOf(voucher)).toBe('redeemed');
});

test('with no connection it gives no verdict, offers the slide, and mends itself', async () => {
  const { claim, line, type } = await openTill();
  line.drop(checkPartnerVoucher);
  await type((await claim()).code);
  expect(await verdict('no-connection')).toHaveTextContent('Slide to redeem');
  expect(screen.queryByRole('button', { name: text.redeem })).toBeNull();
  await verdict('valid');
});

describe('when an answer is lost', () => {
  async function atValid() {
    const till = await openTill();
    const voucher = await till.claim();
    await till.type(voucher.code);
    await verdict('valid');
    return { ...till, voucher };
  }

  test('once, the cashier never knows', async () => {
    const { line, press } = await atValid();
    line.loseAnswer(redeemPartnerVoucher);
    await press(text.redeem);
    await verdict('done');
  });

  test('and the repeat is refused for some other cause, that is no refusal of the voucher', async () => {
    const { line, press } = await atValid();
    line.loseAnswer(redeemPartnerVoucher);
    line.refuse(redeemPartnerVoucher);
    await press(text.redeem);
    await verdict('done');
  });

  test('for good, it says so, and after a reload finds that it went through', async () => {
    const { line, press, type, reload, voucher } = await atValid();
    loseBoth(line, redeemPartnerVoucher);
    await press(text.redeem);
    await verdict('unsure');
    const again = await reload();
    await verdict('done');
    expect(again.line.sent(redeemPartnerVoucher)).toEqual([]);

    // Its success is shown once, so a copy of the code gets nothing.
    await reload();
    await type(voucher.code);
    await verdict('used');
  });

  test('and the cashier moves on, scanning it again is no false refusal', async () => {
    const { line, press, type, voucher } = await atValid();
    loseBoth(line, redeemPartnerVoucher);
    await press(text.redeem);
    await verdict('unsure');
    await press(text.back);
    await type(voucher.code);
    await verdict('done');
  });

  test('because the call never arrived, nothing is redeemed until the next tap', async () => {
    const { line, press, statusOf, voucher } = await atValid();
    line.drop(redeemPartnerVoucher);
    line.drop(redeemPartnerVoucher);
    await press(text.redeem);
    await verdict('unsure');
    expect(await verdict('valid')).toHaveTextContent(text.notes.notRedeemed);
    expect(await statusOf(voucher)).toBe('active');
    await press(text.redeem);
    await verdict('done');
  });

  test('to an undo, it finds out too', async () => {
    const { line, press } = await atValid();
    await press(text.redeem);
    await verdict('done');
    loseBoth(line, undoPartnerRedemption);
    await press(/^Undo/);
    await verdict('unsure');
    expect(await verdict('valid')).toHaveTextContent(text.notes.undone);
  });

  test('or late, it never lands on the next customer’s screen', async () => {
    const { line, press, type } = await atValid();
    const release = line.holdAnswer(redeemPartnerVoucher);
    await press(text.redeem);
    await press(text.back);
    await type('22222222');
    await verdict('not-yours');
    release();
    await waitFor(() => expect(screen.getByText(/Last redeemed/)).toBeInTheDocument());
    await verdict('not-yours');
  });
});
