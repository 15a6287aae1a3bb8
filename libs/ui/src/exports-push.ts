export { DigestDeals } from './notifications/digest-deals';
export { browserPush } from './push/browser-push';
export { PushSettings } from './push/push-settings';
