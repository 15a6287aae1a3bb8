import { formatNumber } from '../../../formatting/format-number';

export const push = {
  heading: 'Push notifications',
  device: {
    title: 'On this device',
    off: 'Hear when your group fills or a friend writes, even while Synchronia is closed.',
    on: 'Push is on for this device. Logging out turns it off.',
    refused:
      'This browser blocks notifications from Synchronia. Allow them in its site settings, then come back here.',
    unsupported:
      'This browser cannot show push notifications. You will still find everything under Notifications.',
    'needs-home-screen':
      'On an iPhone or iPad, first add Synchronia to the Home Screen: tap Share, then Add to Home Screen, and open it from there. This needs iOS 16.4 or later.',
  },
  demo: 'Visitors share the demo account, so its pushes stop an hour after you last open the app.',
  turnOn: 'Turn on for this device',
  turnOff: 'Turn off for this device',
  turnedOn: 'Push is on for this device.',
  notAllowed: 'Push stays off, because notifications were not allowed.',
  deviceFailed:
    'This browser could not reach its push service. Check your connection and try again.',
  switchesTitle: 'What to push',
  switchesHint: 'For all your devices. Whatever you switch off still shows under Notifications.',
  switches: {
    group: { name: 'Groups', hint: 'Your group fills, or closes before it does' },
    message: { name: 'Messages', hint: 'A friend or a fellow member writes' },
    reminder: { name: 'Reminders', hint: 'Two hours before a plan, and when a plan changes' },
    'friend-request': { name: 'Friend requests', hint: 'Someone asks you, or accepts' },
    withdrawal: { name: 'Withdrawn vouchers', hint: 'A business cancels your voucher or group' },
    alerts: {
      name: 'Deal alerts',
      hint: 'New deals and price drops. Never from 9 pm to 7 am, Nairobi time',
    },
  },
  offer: {
    text: 'Hear of replies and full groups while the app is closed.',
    accept: 'Turn on push',
    how: 'See how',
    dismiss: 'No thanks',
  },
  digest: {
    heading: 'New deals for you',
    summary: (count: number, moment: string) =>
      `${formatNumber(count)} matched your alerts · ${moment}`,
    part: (count: number) => `${formatNumber(count)} shown`,
    manage: 'Manage alerts',
    emptyTitle: 'These deals have gone',
    emptyText: 'They are no longer listed, or their notification was deleted.',
  },
};

export const pushServer = {
  badEndpoint:
    "This browser's push service is not supported. Its endpoint must be https, at Google, Mozilla, Microsoft or Apple",
  badPublicKey: 'keys.p256dh must be a P-256 public key, in base64url',
  badSecret: 'keys.auth must be 16 bytes, in base64url',
  alerts: (count: number) => `${formatNumber(count)} deal alerts`,
  digestNotFound: 'That notification is no longer there.',
};
