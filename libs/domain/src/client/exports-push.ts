export { useDigest } from './digest';
export { useDevicePush, usePushMessages, usePushOffer, usePushSwitches } from './push';
export { type PushDevice, type PushState, renewPush } from './push-device';
