import { listApplications, sendApplication } from '@synchronia/domain';
import { importSheet } from '@synchronia/testing';
import { openDevice, operatorDevice } from '@synchronia/testing/business';
import { server } from '@synchronia/testing/client';
import { cleanup, screen, waitFor } from '@testing-library/react';
import ApplyPage from './apply-page';

async function filledIn(name, email) {
  const device = await openDevice();
  const { user } = device.render(<ApplyPage />);
  const fill = async (label, text) => {
    await user.click(screen.getByLabelText(label));
    await user.paste(text);
  };
  await fill('Business name', name);
  await user.selectOptions(screen.getByLabelText('Trade'), 'Wellness');
  await fill('Address', 'Mega Plaza');
  await fill('Phone', '0712 345 678');
  await fill('Email', email);
  const send = () => user.click(screen.getByRole('button', { name: 'Send application' }));
  const chooseTown = async (town) =>
    user.selectOptions(
      screen.getByLabelText(/Nearest town/),
      await screen.findByRole('option', { name: town }),
    );
  return { ...device, user, send, chooseTown };
}

async function waitingFrom(email) {
  const { applications } = await (await operatorDevice()).call(listApplications, {});
  return applications.filter((application) => application.email === email);
}

test('an application needs a pin, and a lost answer loses nothing and adds nothing', async () => {
  const { user, line, send } = await filledIn('Saluni ya Ndoto', 'ndoto@example.com');
  await send();
  expect(await screen.findByText(/Tap "I am here"/)).toBeTruthy();
  await user.click(screen.getByRole('button', { name: 'I am here' }));
  await screen.findByText(/Your pin: -1\.2/);

  line.loseAnswer(sendApplication);
  await send();
  await screen.findByText(/could not reach Synchronia/);
  await send();

  await screen.findByRole('heading', { name: 'Application sent' });
  expect(await waitingFrom('ndoto@example.com')).toMatchObject([
    { name: 'Saluni ya Ndoto', area: 'Nairobi' },
  ]);
});

test('what was typed outlives a reload, until it is sent', async () => {
  const { chooseTown, render } = await filledIn('Kinyozi Bora', 'bora@example.com');
  await chooseTown('Kakuma, Turkana');
  cleanup();

  const { user } = render(<ApplyPage />);
  await user.click(screen.getByRole('button', { name: 'Send application' }));
  await screen.findByRole('heading', { name: 'Application sent' });
  expect(await waitingFrom('bora@example.com')).toMatchObject([
    { name: 'Kinyozi Bora', address: 'Mega Plaza', area: 'Kakuma' },
  ]);
  cleanup();

  render(<ApplyPage />);
  expect(screen.getByLabelText('Email')).toHaveValue('');
});

test('a likely twin can be claimed, and the claim goes when the pin leaves it', async () => {
  const lodwar = { latitude: 3.12, longitude: 35.597 };
  await importSheet(server, [
    { business: 'Jua Kali Spa', ...lodwar, deal: 'Massage', category: 'Wellness', price: 900 },
  ]);
  const { user, send, chooseTown } = await filledIn('Jua kali', 'jua@example.com');
  const claim = () => screen.findByRole('radio', { name: /Jua Kali Spa is mine/ });

  await chooseTown('Lodwar, Turkana');
  await user.click(await claim());
  await chooseTown('Kakuma, Turkana');
  await waitFor(() => expect(screen.queryByRole('radio')).toBeNull());
  await chooseTown('Lodwar, Turkana');
  expect((await claim()).checked).toBe(false);
  await user.click(await claim());
  await send();

  await screen.findByRole('heading', { name: 'Application sent' });
  const [{ claimedId, places }] = await waitingFrom('jua@example.com');
  expect(places).toMatchObject([{ _id: claimedId, name: 'Jua Kali Spa' }]);
});
