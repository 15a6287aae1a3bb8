import {
  getPartnerBusiness,
  listPartnerDeals,
  getStaffSession,
  getTeam,
  revokeDevice,
  startStaffSession,
} from '@synchronia/domain';
import { joinByLink, restoreSession, useCall, useDeviceSession } from '@synchronia/domain/business';
import { awaitMail, linkIn } from '@synchronia/testing';
import { openDevice, staffDevice, staffLink } from '@synchronia/testing/business';
import { server, shopperAmong } from '@synchronia/testing/client';
import { act, screen, waitFor, within } from '@testing-library/react';
import { BusinessRoutes } from '../app/business-routes';

let west, east;

beforeAll(async () => {
  const { deals } = await shopperAmong([
    { business: 'Taa West', deal: 'Chai' },
    { business: 'Taa East', deal: 'Mandazi', metresAway: 900 },
  ]);
  [west, east] = deals.map(({ bsnId }) => bsnId);
});

function openApp(device, at) {
  void device.store.dispatch(restoreSession());
  return device.render(<BusinessRoutes />, at);
}
const press = async (user, name, scope = screen) =>
  user.click(await scope.findByRole('button', { name }));
const places = async () =>
  within(await screen.findByRole('navigation'))
    .getAllByRole('link')
    .map((link) => link.textContent);

test('a link whose answer was lost still lets that phone in after a reload, and no other', async () => {
  const at = `/biz/join#${await staffLink(west, 'staff')}`;
  const phone = await openDevice();
  phone.line.loseAnswer(startStaffSession);
  const first = openApp(phone, at);
  await press(first.user, 'Continue');
  expect(await screen.findByRole('alert')).toHaveTextContent('could not reach');
  first.unmount();

  const stranger = openApp(await openDevice(), at);
  await screen.findByText(/has been used/);
  stranger.unmount();

  openApp(await openDevice({ stored: phone.stored }), at);
  expect(await places()).toEqual(['Scan', 'Deals', 'More']);
});

test('an owner invites a cashier, sees their phone, and signs it out, which that phone then says', async () => {
  const { user, unmount } = openApp(await staffDevice(west), '/biz/team');
  await press(user, 'Invite someone');
  await user.type(screen.getByLabelText('Their name'), 'Achieng');
  await press(user, 'Make their link');
  const link = new URL((await screen.findByRole('textbox', { name: 'Link' })).value);
  const cashier = await openDevice({ language: 'sw' });
  await cashier.store.dispatch(joinByLink(link.hash.slice(1)));
  await press(user, 'Close');

  await user.click(
    await screen.findByRole('button', { name: /^Sign out .*Achieng/ }, { timeout: 15_000 }),
  );
  await press(user, 'Sign out', within(await screen.findByRole('dialog')));
  await screen.findByText('That device is signed out.');
  unmount();

  cashier.render(<BusinessRoutes />, '/biz/deals');
  await screen.findByRole('link', { name: 'Orodhesha biashara yako' });
  await screen.findByText(cashier.store.getMessages().staff.branchLost('Taa West'));
  expect(cashier.stored.has('backOffice session')).toBe(false);
});

test("an owner switches branches, sees only the open one's deals, and is told on losing one", async () => {
  const phone = await ownerOfBoth();
  const { user } = openApp(phone, '/biz/deals');
  await screen.findByText('Mandazi');
  await user.selectOptions(screen.getByLabelText('Branch'), west);
  await screen.findByText('Chai');
  expect(screen.queryByText('Mandazi')).toBeNull();

  const [{ id }] = (await phone.call(getTeam, {})).team.find(({ isMe }) => isMe).devices;
  await (await staffDevice(west)).call(revokeDevice, { params: { id } });
  await expect(phone.call(getTeam, {})).rejects.toThrow('not signed in');
  await screen.findByText(
    'This device is no longer signed in to Taa West. It now works for Taa East.',
  );
  await screen.findByText('Mandazi');
});

async function ownerOfBoth() {
  const phone = await staffDevice(west);
  await phone.store.dispatch(joinByLink(await staffLink(east)));
  return phone;
}

test('a task that began in one branch makes its later calls there, after a switch', async () => {
  const { result } = (await ownerOfBoth()).renderHook(() => [useCall(), useDeviceSession()]);
  const [begun, session] = result.current;
  await act(() => session.switchBusiness(west));
  const nameBy = async (call) => (await call(getPartnerBusiness, {})).business.title;
  expect([await nameBy(begun), await nameBy(result.current[0])]).toEqual(['Taa East', 'Taa West']);
});

test("a switch from one deal's form leads to the other branch's deals", async () => {
  const phone = await ownerOfBoth();
  const [{ id }] = (await phone.call(listPartnerDeals, {})).deals;
  const { user, path } = openApp(phone, `/biz/deals/${id}/edit`);
  await screen.findByText('Edit the deal');
  await user.selectOptions(screen.getByLabelText('Branch'), west);
  await screen.findByText('Chai');
  expect(path()).toBe('/biz/deals');
});

test("a switch from an owner's page to a branch where they are staff leads to the till", async () => {
  const phone = await staffDevice(west, { role: 'staff' });
  await phone.store.dispatch(joinByLink(await staffLink(east)));
  const { user, path } = openApp(phone, '/biz/team');
  await screen.findByText('Invite someone');
  await user.selectOptions(screen.getByLabelText('Branch'), west);
  await screen.findByText('Scan a voucher');
  expect(path()).toBe('/biz/');
});

test('a till with several branches says that an unknown code may be for another of them', async () => {
  const { user } = openApp(await ownerOfBoth(), '/biz/');
  await user.type(await screen.findByRole('textbox'), '22223333');
  await screen.findByText(/tap the name at the top to switch/);
});

test('with no connection a signed-in phone still opens, and a new one says why it cannot', async () => {
  const again = await openDevice({ stored: (await staffDevice(west)).stored });
  again.line.drop(getStaffSession);
  const { unmount } = openApp(again, '/biz/more');
  expect(await places()).toContain('Figures');
  unmount();

  const fresh = await openDevice();
  fresh.line.drop(getStaffSession);
  const { user } = openApp(fresh, '/biz/');
  await press(user, 'Retry');
  await screen.findByRole('link', { name: 'List your business' });
});

test('an owner adds their email by its code, and later gets back in by it', async () => {
  const email = 'owner-of-taa@example.com';
  const mail = (subject) => awaitMail(server.settings.DATA_DIR, email, subject);
  const lost = openApp(await staffDevice(east), '/biz/team');
  await press(lost.user, 'Add my email');
  await lost.user.type(await screen.findByRole('textbox', { name: 'Email' }), `${email}{Enter}`);
  await lost.user.type(
    await screen.findByRole('textbox', { name: 'The 6 digits' }),
    `${/\d{6}/.exec((await mail('code')).text)}{Enter}`,
  );
  await lost.user.click(await screen.findByRole('switch', { name: /Weekly figures/ }));
  await waitFor(() => expect(screen.getByRole('switch')).not.toBeChecked());
  lost.unmount();

  const phone = await openDevice();
  const { user } = openApp(phone, '/biz/recover');
  await user.type(await screen.findByRole('textbox', { name: 'Email' }), `${email}{Enter}`);
  await screen.findByText(/a link is on its way/);
  await phone.store.dispatch(joinByLink(linkIn(await mail('Get back')).hash.slice(1)));
  expect((await phone.call(getStaffSession, {})).memberships).toMatchObject([
    { business: 'Taa East', role: 'owner', wantsWeeklyMail: false },
  ]);
});
