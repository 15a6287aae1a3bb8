import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import {
  claimVoucher,
  editPartnerDeal,
  endPartnerDeal,
  getDeal,
  getPartnerDeal,
  getVoucher,
  listPartnerDeals,
  pausePartnerDeal,
  postPartnerDeal,
  uploadPartnerPicture,
} from '@synchronia/domain';
import { businessMessages, useDealForm } from '@synchronia/domain/business';
import { staffDevice } from '@synchronia/testing/business';
import { shopperAmong } from '@synchronia/testing/client';
import { act, screen, waitFor, within } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import DealRoutes from './deal-routes';

const text = businessMessages.posting;
const NEW = '/biz/deals/new';
const PHOTO = readFileSync(new URL('../../public/icon-192.png', import.meta.url).pathname).toString(
  'base64',
);

// jsdom has no layout.
Element.prototype.scrollIntoView = () => undefined;

async function business(row = {}, options = {}) {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai', ...row }]);
  const [{ _id: id, bsnId }] = deals;
  const device = await staffDevice(bsnId, options);
  const listed = async () => (await device.call(listPartnerDeals, {})).deals;
  const stored = async () => (await device.call(getPartnerDeal, { params: { id } })).deal;
  return { phone, device, id, bsnId, listed, stored };
}

const open = (device, at = '/biz/deals') =>
  device.render(
    <Routes>
      <Route path="/biz/deals/*" element={<DealRoutes />} />
    </Routes>,
    at,
  );

async function fill(user, values) {
  for (const [label, value] of Object.entries(values)) {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(value);
  }
}

const press = async (user, name) =>
  user.click(await screen.findByText(name, { selector: 'button, a' }));
const MANDAZI = { [text.headline]: 'Mandazi', [text.price]: 'KSh 1,500' };

async function openNew(device) {
  const view = open(device, NEW);
  await waitFor(() => expect(screen.getByLabelText(text.category)).toHaveValue('Treats'));
  return view;
}

const toFile = (data) => new Blob([Buffer.from(data.split(',')[1], 'base64')]);

async function openForm(device) {
  const hook = device.renderHook(() => useDealForm({ kind: 'new', category: 'Treats' }, toFile));
  await waitFor(() => expect(hook.result.current.isReady).toBe(true));
  return hook;
}

test('a headline and a price make a live deal, which the preview showed', async () => {
  const { device, listed } = await business();
  const { user } = await openNew(device);
  await press(user, text.submits.new);
  await waitFor(() => expect(screen.getByLabelText(text.headline)).toHaveFocus());
  expect(screen.getByLabelText(text.price)).toHaveAccessibleDescription(text.slips.noPrice);

  await fill(user, { ...MANDAZI, [text.regularPrice]: '2000' });
  expect(screen.getByTestId('deal-card')).toHaveTextContent(/25% off.*Mandazi.*KSH 1,500/);
  await press(user, text.limitValid);
  await press(user, 'Sat');
  await press(user, text.submits.new);
  await screen.findByText(text.done.posted);

  const [deal] = await listed();
  expect(deal).toMatchObject({
    deal: 'Mandazi',
    price: 1500,
    status: 'live',
    ends: expect.any(String),
  });
  expect(deal.valid.filter(({ isClosed }) => !isClosed)).toMatchObject([{ day: 'Saturday' }]);
  expect([...device.stored.keys()].filter((key) => key.includes('draft'))).toEqual([]);
});

test('a draft outlives a reload, and another business on the device does not get it', async () => {
  const [{ device }, other] = [await business(), await business()];
  const first = await openNew(device);
  await fill(first.user, MANDAZI);
  first.unmount();

  const drafts = [...device.stored].filter(([key]) => key.includes('draft'));
  const branch = open(await staffDevice(other.bsnId, { stored: new Map(drafts) }), NEW);
  expect(await screen.findByLabelText(text.headline)).toHaveValue('');
  branch.unmount();
  open(device, NEW);
  expect(await screen.findByLabelText(text.headline)).toHaveValue('Mandazi');
});

test('after a lost answer and a reload, posting again makes no twin and no refusal', async () => {
  const { device, listed } = await business();
  const first = await openNew(device);
  await fill(first.user, MANDAZI);
  device.line.loseAnswer(postPartnerDeal);
  await press(first.user, text.submits.new);
  await screen.findByText(text.noAnswer);
  first.unmount();

  const { user } = open(device, NEW);
  await screen.findByText(text.noAnswer);
  await press(user, text.submits.new);
  await screen.findByText(text.done.posted);
  expect((await listed()).map(({ deal }) => deal)).toEqual(['Mandazi', 'Chai']);
});

test('what is changed after a lost answer waits as an edit of the deal that was posted', async () => {
  const { device, listed } = await business();
  const { user, path } = await openNew(device);
  await fill(user, MANDAZI);
  device.line.loseAnswer(postPartnerDeal);
  await press(user, text.submits.new);
  await screen.findByText(text.noAnswer);
  await fill(user, { [text.headline]: 'Two mandazi' });
  await press(user, text.submits.new);

  await screen.findByText(text.titles.edit);
  const deals = await listed();
  expect(deals.map(({ deal }) => deal)).toEqual(['Mandazi', 'Chai']);
  expect(path()).toBe(`/biz/deals/${deals[0].id}/edit`);
  expect(screen.getByLabelText(text.headline)).toHaveValue('Two mandazi');
});

test('a photo that could not leave is kept across a reload, and one that is refused says why', async () => {
  const { device } = await business();
  const first = await openForm(device);
  device.line.drop(uploadPartnerPicture);
  act(() => first.result.current.photos.add(`data:image/png;base64,${PHOTO}`));
  await waitFor(() => expect(first.result.current.photos.failure?.code).toBe('network'));
  first.unmount();

  const { result } = await openForm(device);
  act(() => result.current.photos.add(`data:image/png;base64,${btoa('no picture')}`));
  await waitFor(() => expect(result.current.photos.refusal).toContain('is not a JPEG'));
  await act(async () => result.current.change({ headline: 'Mandazi', price: '50' }));
  const { deal } = await act(() => result.current.submit());
  expect(deal.images).toEqual([expect.stringMatching(/\/deals\/\w+\.webp$/)]);
});

test('leaving while a photo is on its way posts nothing, and keeps the draft', async () => {
  const { device, listed } = await business();
  const first = await openForm(device);
  const release = device.line.holdAnswer(uploadPartnerPicture);
  await act(async () => first.result.current.change({ headline: 'Mandazi', price: '50' }));
  act(() => first.result.current.photos.add(`data:image/png;base64,${PHOTO}`));
  const posting = first.result.current.submit();
  first.unmount();
  release();
  expect(await posting).toBeUndefined();
  expect(await listed()).toHaveLength(1);
  expect(device.store.getState().notices).toMatchObject([{ message: text.leftEarly }]);

  const { result } = await openForm(device);
  expect((await act(() => result.current.submit())).deal.images).toHaveLength(1);
});

test('a headline that is taken is named at its field, in Swahili', async () => {
  const { device } = await business({}, { language: 'sw' });
  const sw = device.store.getMessages().posting;
  const { user } = open(device, NEW);
  await waitFor(() => expect(screen.getByLabelText(sw.category)).toHaveValue('Treats'));
  await fill(user, { [sw.headline]: 'chai', [sw.price]: '5' });
  await press(user, sw.submits.new);
  await screen.findByText(sw.slips.headlineTaken);
  expect(screen.queryByText(sw.noAnswer)).toBeNull();
});

test('an edit leaves alone what someone else changed meanwhile', async () => {
  const { device, id, stored } = await business();
  const { user } = open(device, `/biz/deals/${id}/edit`);
  await fill(user, { [text.price]: '450' });
  await device.call(editPartnerDeal, { params: { id }, body: { conditions: 'Eat in' } });
  await press(user, text.submits.edit);
  await screen.findByText(text.done.saved);
  expect(await stored()).toMatchObject({ price: 450, conditions: 'Eat in' });
});

test('staff can only pause and resume, and a pause that fails can be tried again', async () => {
  const { device, phone, id } = await business({}, { role: 'staff' });
  const { user } = open(device, NEW);
  const row = within(await screen.findByRole('article'));
  expect(row.getAllByRole('button').map((it) => it.textContent)).toEqual([text.pause]);
  expect(screen.queryByRole('link')).toBeNull();

  await press(user, text.pause);
  device.line.drop(pausePartnerDeal);
  await press(user, text.forToday);
  await screen.findByText(businessMessages.general.networkFailure);
  await press(user, text.forToday);
  await row.findByText(text.pausedToday);
  expect((await phone.call(getDeal, { params: { id } })).deal.soldOut).toBe(true);
  await press(user, text.resume);
  await row.findByText(text.statuses.live);
});

test('ending says how many vouchers stay valid, and withdrawing needs a reason for their holders', async () => {
  const { device, phone, id } = await business();
  const { voucher } = await phone.call(claimVoucher, { params: { dealId: id } });
  const { user } = open(device);
  await press(user, text.end);
  await screen.findByText(text.stillValid(1));
  await press(user, text.withdraw);
  await press(user, text.withdrawConfirm);
  await screen.findByText(text.noReason);
  await fill(user, { [text.reason]: 'No milk' });
  await press(user, text.withdrawConfirm);
  await screen.findByText(text.noneCurrent);
  expect((await phone.call(getVoucher, { params: { id: voucher._id } })).voucher).toMatchObject({
    ...{ status: 'cancelled', withdrawalReason: 'No milk' },
  });
});

test('a deal that sold out and ended is posted again with its whole number', async () => {
  const { device, phone, id, stored } = await business({ stock: 1 });
  await phone.call(claimVoucher, { params: { dealId: id } });
  await device.call(endPartnerDeal, { params: { id } });
  const { user } = open(device, '/biz/deals?ended');
  await press(user, text.again);
  await fill(user, { [text.stockLabel]: '5' });
  await press(user, text.submits.again);
  await screen.findByText(/5 left/);
  expect(await stored()).toMatchObject({ status: 'live', stock: 6 });
});
