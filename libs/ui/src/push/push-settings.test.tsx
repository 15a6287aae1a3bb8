import { listPushSwitches, pushMessagesFor, setPushSwitch } from '@synchronia/domain';
import { signedInPhone } from '@synchronia/testing/client';
import { renderOn } from '@synchronia/testing/ui';
import { screen, waitFor } from '@testing-library/react';
import { PushSettings } from '../index';

const text = pushMessagesFor('en');
const switchFor = (kind) => screen.findByLabelText(new RegExp(`^${text.switches[kind].name}`));

afterEach(() => {
  delete navigator.standalone;
  delete navigator.maxTouchPoints;
});

test('a browser with no push is told so, and still sets the switches for other devices', async () => {
  const phone = await signedInPhone();
  const { user } = renderOn(phone, <PushSettings />);
  await screen.findByText(text.device.unsupported);
  expect(screen.queryByText(text.turnOn)).toBeNull();

  await user.click(await switchFor('message'));
  await waitFor(async () =>
    expect(await phone.call(listPushSwitches, {})).toEqual({ switchedOff: ['message'] }),
  );
  phone.line.refuse(setPushSwitch);
  await user.click(await switchFor('alerts'));
  await waitFor(() => expect(phone.told()).toHaveLength(1));
  await waitFor(async () => expect(await switchFor('alerts')).toBeChecked());
  expect(await switchFor('message')).not.toBeChecked();
});

test('a tab on an iPhone is told of the Home Screen', async () => {
  Object.assign(navigator, { standalone: false, maxTouchPoints: 5 });
  renderOn(await signedInPhone(), <PushSettings />);
  expect(await screen.findByText(text.device['needs-home-screen'])).toBeVisible();
});
