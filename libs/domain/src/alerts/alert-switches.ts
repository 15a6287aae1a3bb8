/** What a user can switch off. The last two are also the kinds of their notifications. */
export const ALERT_SWITCHES = [
  'followed-business',
  'saved-area',
  'price-drop',
  'deal-ending',
] as const;

export type AlertSwitch = (typeof ALERT_SWITCHES)[number];
