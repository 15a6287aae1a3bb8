import { defineContract } from '../contracts/contract';

const schemas = () => import('./push.schemas');

export const savePushSubscription = defineContract({
  method: 'PUT',
  path: '/api/v1/me/push-subscriptions',
  feature: 'friends',
  summary:
    "Pushes to this browser until the caller's session ends. The body is its subscription's JSON. Harmless to repeat. Past 10 devices, the one that was renewed longest ago is dropped.",
  schemas: async () => (await schemas()).withSubscription,
});

export const removePushSubscription = defineContract({
  method: 'DELETE',
  path: '/api/v1/me/push-subscriptions',
  feature: 'friends',
  summary: "Stops the caller's pushes to this browser. Harmless to repeat.",
  schemas: async () => (await schemas()).removePushSubscription,
});

export const endPushSubscription = defineContract({
  method: 'POST',
  path: '/api/v1/push-subscriptions/end',
  access: 'public',
  feature: 'friends',
  summary:
    "Stops pushes to a browser that has signed out. The subscription's own keys are the proof, and the answer is the same whether or not they match.",
  schemas: async () => (await schemas()).withSubscription,
});

export const listPushSwitches = defineContract({
  method: 'GET',
  path: '/api/v1/me/push-switches',
  feature: 'friends',
  summary: 'What the caller keeps from being pushed, to any of their devices.',
  schemas: async () => (await schemas()).listPushSwitches,
});

export const setPushSwitch = defineContract({
  method: 'PUT',
  path: '/api/v1/me/push-switches',
  feature: 'friends',
  summary: 'Switches one kind of push on or off. The list of notifications has it either way.',
  schemas: async () => (await schemas()).setPushSwitch,
});
