import { array, type InferType, object, string } from 'yup';
import { acknowledgement, flagField, textField } from '../contracts/fields';
import { limits } from '../limits';
import { PUSH_SWITCHES } from './push';

const ENDPOINT_LENGTH = 2000;

const endpoint = textField(ENDPOINT_LENGTH).required();

const subscription = object({
  endpoint,
  keys: object({
    p256dh: textField(limits.idLength).required(),
    auth: textField(limits.idLength).required(),
  })
    .default(undefined)
    .required(),
});

/** A browser's `PushSubscription`, as its `toJSON` gives it. */
export type DeviceSubscription = InferType<typeof subscription>;

export const withSubscription = { body: subscription, answer: acknowledgement() };

export const removePushSubscription = { body: object({ endpoint }), answer: acknowledgement() };

export const listPushSwitches = {
  answer: object({ switchedOff: array(string().oneOf(PUSH_SWITCHES).defined()).defined() }),
};

export const setPushSwitch = {
  body: object({ kind: string().oneOf(PUSH_SWITCHES).required(), isOn: flagField().required() }),
  answer: acknowledgement(),
};
