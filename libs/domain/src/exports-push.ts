export { listDigestDeals } from './notifications/digest.contract';
export { PUSH_SWITCHES, type PushPayload, type PushSwitch } from './push/push';
export {
  endPushSubscription,
  listPushSwitches,
  removePushSubscription,
  savePushSubscription,
  setPushSwitch,
} from './push/push.contract';
export type { DeviceSubscription } from './push/push.schemas';
