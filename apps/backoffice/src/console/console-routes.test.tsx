import { File } from 'node:buffer';
import {
  declineApplication,
  findOpsBusinesses,
  listApplications,
  listExploreResults,
  sendApplication,
  sendContactMessage,
  sendReport,
} from '@synchronia/domain';
import { awaitMail } from '@synchronia/testing';
import { operatorDevice, staffDevice } from '@synchronia/testing/business';
import { server, shopperAmong } from '@synchronia/testing/client';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import ConsoleRoutes from './console-routes';

async function openConsole(at, options) {
  const device = await operatorDevice(options);
  const routes = (
    <Routes>
      <Route path="/ops/*" Component={ConsoleRoutes} />
    </Routes>
  );
  const view = device.render(routes, at);
  const press = async (name, scope = screen) =>
    view.user.click(await scope.findByRole('button', { name }));
  return { ...device, ...view, press };
}

const card = async (name) => within(await screen.findByRole('article', { name }));
const dialog = async (name) => within(await screen.findByRole('dialog', { name }));
const isGone = (name) =>
  waitFor(() => expect(screen.queryByRole('article', { name, hidden: true })).toBeNull());

async function apply(name, more) {
  const email = `${name.replaceAll(' ', '.').toLowerCase()}@example.com`;
  const place = { latitude: 1.7471, longitude: 40.0573, address: 'Main Street' };
  const operator = await operatorDevice();
  await operator.call(sendApplication, {
    body: { name, trade: 'Treats', ...place, phone: '0712345678', email, ...more },
  });
  return { email, operator };
}

test("one tap approves an application, and shows the owner's link that is mailed", async () => {
  const { email } = await apply('Keki za Wajir');
  const { press } = await openConsole('/ops/');
  await press(/^Approve/, await card('Keki za Wajir'));
  const { value: url } = (await dialog('Keki za Wajir is approved')).getByRole('textbox');
  expect((await awaitMail(server.settings.DATA_DIR, email)).text).toContain(url);
  await isGone('Keki za Wajir');
});

test('a business that has an owner is handed over only after a warning', async () => {
  const { deals } = await shopperAmong([{ business: 'Tayari Imemilikiwa', deal: 'Chai' }]);
  await staffDevice(deals[0].bsnId);
  const { email } = await apply('Mdai Mpya', { claimedId: deals[0].bsnId });
  const { press } = await openConsole('/ops/applications');

  await press(
    'Hand it over',
    within((await card('Mdai Mpya')).getByRole('group', { name: 'Tayari Imemilikiwa' })),
  );
  const warning = await dialog('Add another owner?');
  expect(warning.getByText(new RegExp(`${email} would be able to change everything`))).toBeTruthy();
  await press('Add as owner', warning);
  await dialog('Tayari Imemilikiwa is approved');
});

test('an operator who comes second is told so in their language, and the card goes', async () => {
  const { email, operator } = await apply('Waliochelewa');
  const { press } = await openConsole('/ops/applications', { language: 'sw' });
  const stale = await card('Waliochelewa');
  const { applications } = await operator.call(listApplications, {});
  const { _id: id } = applications.find((application) => application.email === email);
  await operator.call(declineApplication, { params: { id } });

  await press(/^Kubali/, stale);
  await screen.findByText('Ombi hili limeshakataliwa.');
  await isGone('Waliochelewa');
});

test('a reported deal is hidden from its card, restored from Find, and both are in its history', async () => {
  const { phone, deals } = await shopperAmong([{ business: 'Tapeli Tours', deal: 'Free safari' }]);
  const [{ _id: id }] = deals;
  await phone.call(sendReport, { body: { kind: 'deal', targetId: id, reason: 'scam' } });
  const reports = await openConsole('/ops/reports');
  await reports.press('Hide', await card('Tapeli Tours'));
  await isGone('Tapeli Tours');
  reports.unmount();

  const { press, user } = await openConsole('/ops/find?kind=deals&text=tapeli&takenDown=1');
  await card('Free safari');
  await user.click(screen.getByRole('button', { name: 'Only taken down' }));
  await press('Restore', await card('Free safari'));
  await screen.findByText('Restored: Free safari');
  await user.click((await card('Free safari')).getByRole('link', { name: 'History' }));

  await screen.findByText('Restore a deal');
  expect(screen.getAllByRole('listitem').map((entry) => entry.textContent)).toEqual([
    expect.stringMatching(/^Restore a dealDoneFree safari.*Wanjiru · Operator/),
    expect.stringMatching(/^Hide what was reportedDoneFree safari/),
  ]);
});

test("a reply to a message cannot be steered by its sender's address", async () => {
  const body = {
    username: 'Mjanja Sana',
    email: 'a@example.com?bcc=b@example.com',
    message: 'Habari',
  };
  await (await operatorDevice()).call(sendContactMessage, { body });
  const { press } = await openConsole('/ops/messages');
  const message = await card('Mjanja Sana');
  expect([
    ...new URL(message.getByRole('link', { name: 'Reply' }).href).searchParams.keys(),
  ]).toEqual(['subject']);
  await press('Done', message);
  await isGone('Mjanja Sana');
});

test('twins are merged the way round that the operator confirms', async () => {
  await shopperAmong([
    { business: 'Mapacha Grill', deal: 'Choma' },
    { business: 'Mapacha Gril', deal: 'Ugali' },
  ]);
  const { press, call } = await openConsole('/ops/find?text=mapacha');
  await press('Merge', await card('Mapacha Grill'));
  await press('Keep this one');
  await press('Swap them');
  await press('Merge for good');

  await screen.findByText('Merged into Mapacha Grill');
  const { found } = await call(findOpsBusinesses, { query: { text: 'mapacha' } });
  expect(found).toMatchObject([{ name: 'Mapacha Grill', liveDeals: 2 }]);
});

test('a sheet is checked, is still there after a reload, and is then applied', async () => {
  const rows = [
    'business,latitude,longitude,deal,category,price',
    'Jedwali Cafe,3.52,39.05,Chai,Treats,50',
    'Jedwali Cafe,3.52,39.05,Uji,Treats,lots',
  ];
  const first = await openConsole('/ops/sheets');
  const files = [new File([rows.join('\n')], 'moyale.csv')];
  fireEvent.change(screen.getByLabelText('Choose a sheet'), { target: { files } });
  await screen.findByText('1 bad row, left out');
  const address = first.path();
  first.unmount();

  const { press, call } = await openConsole(address);
  const listed = async () =>
    (await call(findOpsBusinesses, { query: { text: 'Jedwali Cafe' } })).found;
  await screen.findByText('Jedwali Cafe · Chai');
  expect(await listed()).toEqual([]);
  await press('Apply the good rows');
  await screen.findByText('What changed');
  expect(await listed()).toMatchObject([{ liveDeals: 1 }]);
});

test('a sheet that lacks columns is given them on screen', async () => {
  const { press } = await openConsole('/ops/sheets');
  const fill = (label, value) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  fireEvent.change(screen.getByLabelText('Choose a sheet'), {
    target: { files: [new File(['Thing,Current price\nBirika,900'], 'list.csv')] },
  });
  await screen.findByText(/does not say: Business name, Headline, Category/);
  fill('Thing', 'deal');
  expect(screen.queryByLabelText('Headline')).toBeNull();
  fill('Business name', 'Vyombo');
  fill('Category', 'Treats');
  fill('Map link or position', '3.53, 39.06');
  await press('Check again');
  await screen.findByText('Vyombo · Birika');
  expect(document.activeElement.textContent).toContain('Not applied yet');
});

test('a sheet with no good row can only be discarded', async () => {
  await openConsole('/ops/sheets');
  const rows =
    'business,latitude,longitude,deal,category,price\nMbaya Cafe,3.52,39.05,Uji,Treats,lots';
  fireEvent.change(screen.getByLabelText('Choose a sheet'), {
    target: { files: [new File([rows], 'bad.csv')] },
  });
  await screen.findByText('1 bad row, left out');
  expect(screen.getByRole('button', { name: 'Discard' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Apply/ })).toBeNull();
});

test('the week lists a search that found nothing', async () => {
  const { phone } = await shopperAmong([{ deal: 'Chai' }]);
  for (let times = 0; times < 3; times++)
    await phone.call(listExploreResults, { query: { keyword: 'zzkaraoke' } });
  await openConsole('/ops/week');
  const searches = await screen.findByRole('region', { name: 'Searches that found nothing' });
  expect(searches.textContent).toContain('zzkaraoke3 times');
});
