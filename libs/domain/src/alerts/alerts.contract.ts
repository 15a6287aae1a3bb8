import { defineContract } from '../contracts/contract';

const schemas = () => import('./alerts.schemas');

export const listAlerts = defineContract({
  method: 'GET',
  path: '/api/v1/alerts',
  feature: 'alerts',
  summary:
    "The caller's followed businesses and saved areas and searches, newest first, and what is switched off.",
  schemas: async () => (await schemas()).listAlerts,
});

export const followBusiness = defineContract({
  method: 'PUT',
  path: '/api/v1/alerts/businesses/{bsnId}',
  feature: 'alerts',
  summary:
    "Alerts the caller to this business's new deals. Harmless to repeat. 409 past the limit.",
  schemas: async () => (await schemas()).followBusiness,
});

export const saveAreaAlert = defineContract({
  method: 'POST',
  path: '/api/v1/alerts/areas',
  feature: 'alerts',
  summary:
    'Alerts the caller to new deals in a circle that pass the filters. Harmless to repeat. 409 past the limit.',
  schemas: async () => (await schemas()).saveAreaAlert,
});

export const saveSearchAlert = defineContract({
  method: 'POST',
  path: '/api/v1/alerts/searches',
  feature: 'alerts',
  summary:
    'Alerts the caller to new deals that a keyword finds in a circle, and that pass the filters. A place in the keyword replaces the circle. It is listed among the areas. Harmless to repeat. 409 past the limit.',
  schemas: async () => (await schemas()).saveSearchAlert,
});

export const removeAlert = defineContract({
  method: 'DELETE',
  path: '/api/v1/alerts/{alertId}',
  feature: 'alerts',
  summary: "Removes one of the caller's alerts. Harmless to repeat.",
  schemas: async () => (await schemas()).removeAlert,
});

export const setAlertSwitch = defineContract({
  method: 'PUT',
  path: '/api/v1/alerts/switches',
  feature: 'alerts',
  summary: 'Switches one kind of notification on or off for the caller.',
  schemas: async () => (await schemas()).setAlertSwitch,
});
