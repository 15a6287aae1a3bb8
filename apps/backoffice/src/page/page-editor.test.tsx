import {
  editPartnerBusiness,
  getBusiness,
  getPublicBusiness,
  httpRequest,
  setMpesa,
} from '@synchronia/domain';
import { businessMessages } from '@synchronia/domain/business';
import { staffDevice } from '@synchronia/testing/business';
import { server, shopperAmong } from '@synchronia/testing/client';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { MpesaWarning } from './mpesa-warning';
import PageEditor from './page-editor';
import PosterPage from './poster-page';

const text = businessMessages.page;

// jsdom has no layout.
Element.prototype.scrollIntoView = () => undefined;

async function business(row = {}) {
  const { phone, deals } = await shopperAmong([{ deal: 'Chai', ...row }]);
  const id = deals[0].bsnId;
  const shown = async () => (await phone.call(getBusiness, { params: { id } })).foundbusiness;
  return { id, device: await staffDevice(id), shown };
}

const set = (input, value) => fireEvent.change(input, { target: { value } });
const rule = (position) => within(screen.getByRole('group', { name: text.week.rule(position) }));

test('hours take a split day, a night past midnight and a whole day, and refuse an overlap', async () => {
  const { device, shown } = await business({ hours: 'Fr-Su 08:00-13:00' });
  const { user } = device.render(<PageEditor />);
  await user.click(await screen.findByText(text.week.addSpan));
  set(rule(1).getAllByLabelText(text.week.from)[1], '12:00');
  set(rule(1).getAllByLabelText(text.week.to)[1], '02:00');
  screen.getByText(text.week.nextDay);
  await user.click(screen.getByText(text.saveChanges));
  await screen.findByText(text.week.faults.overlap);

  set(rule(1).getAllByLabelText(text.week.from)[1], '18:00');
  await user.click(screen.getByText(text.week.addRule));
  await user.click(rule(2).getByText('Sun'));
  await user.click(rule(2).getByLabelText(text.week.allDay));
  await user.click(screen.getByText(text.saveChanges));
  await screen.findByText(text.saved);
  const open = (await shown()).serviceHours.filter(({ isClosed }) => !isClosed);
  expect(open.map(({ day, startTime, endTime }) => `${day} ${startTime}-${endTime}`)).toEqual([
    ...['Friday 08:00-13:00', 'Friday 18:00-02:00', 'Saturday 08:00-13:00', 'Saturday 18:00-02:00'],
    'Sunday 00:00-24:00',
  ]);
});

test("a refused detail is named, nothing typed is lost, and another's change stays", async () => {
  const { device, shown } = await business();
  const first = device.render(<PageEditor />);
  set(await screen.findByLabelText(text.address), 'Moi Avenue');
  set(screen.getByLabelText(text.whatsapp), '020 1234');
  await first.user.click(screen.getByText(text.saveChanges));
  await waitFor(() =>
    expect(screen.getByLabelText(text.whatsapp)).toHaveAccessibleDescription(text.badWhatsapp),
  );
  first.unmount();

  const { user } = device.render(<PageEditor />);
  set(await screen.findByLabelText(text.whatsapp), '0712345678');
  await device.call(editPartnerBusiness, { body: { landmark: 'By the bank' } });
  await user.click(screen.getByText(text.saveChanges));
  await screen.findByText(text.saved);
  expect(await shown()).toMatchObject({
    ...{ address: 'Moi Avenue', landmark: 'By the bank', whatsappNumber: '+254712345678' },
  });
});

test('a save that is refused after the owner has left is still told', async () => {
  const { device } = await business();
  const { user, rerender } = device.render(<PageEditor />);
  set(await screen.findByLabelText(text.whatsapp), '020 1234');
  const release = device.line.holdAnswer(editPartnerBusiness);
  await user.click(screen.getByText(text.saveChanges));
  rerender(<p />);
  release();
  expect(await screen.findByText(/^Check your page.*not a Kenyan mobile number/)).toBeVisible();
});

test('M-Pesa details are checked, and after a lost answer are one change', async () => {
  const { device } = await business();
  const { user } = device.render(<PageEditor />);
  await user.click(await screen.findByText(text.mpesa.add));
  await user.type(await screen.findByLabelText(text.mpesa.numbers.till), '1234{Enter}');
  await screen.findByText('A Till number has 5 to 7 digits');
  device.line.loseAnswer(setMpesa);
  await user.keyboard('5{Enter}');
  await screen.findByText(businessMessages.general.networkFailure);
  await user.keyboard('{Enter}');
  await screen.findByText(text.mpesa.saved);
  // Once as the details, and once among the changes.
  expect(screen.getAllByText(/^Till 12345/)).toHaveLength(2);
});

test('an owner with no email is warned of a change until they have seen it', async () => {
  const { id, device } = await business();
  await (await staffDevice(id)).call(setMpesa, { body: { kind: 'pochi', number: '0712345678' } });
  const { user } = device.render(<MpesaWarning />);
  expect(await screen.findByText(/Pochi la Biashara \+254712345678/)).toBeVisible();
  await user.click(screen.getByText(text.mpesa.expected));
  await waitFor(() => expect(screen.queryByText(text.mpesa.changed)).toBeNull());
});

test("the poster's address names the business, which anyone can read with no account", async () => {
  const { device } = await business({ business: 'Poster Cafe' });
  device.render(<PosterPage />);
  await screen.findByRole('img', { name: text.poster.code('Poster Cafe') });
  const [, id] = /\/b\/(\w+)/.exec(screen.getByTestId('poster').textContent);
  const answer = await fetch(server.url + httpRequest(getPublicBusiness, { params: { id } }).url);
  expect((await answer.json()).foundbusiness.title).toBe('Poster Cafe');
});
