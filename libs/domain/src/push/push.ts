import type { Language } from '../messages/languages';

/** What a user can keep from being pushed. Each is on until they switch it off. */
export const PUSH_SWITCHES = [
  'group',
  'message',
  'reminder',
  'friend-request',
  'withdrawal',
  'alerts',
] as const;

/** One of `PUSH_SWITCHES`. */
export type PushSwitch = (typeof PUSH_SWITCHES)[number];

/** What a device finds in a push, as JSON. */
export interface PushPayload {
  /** The `uid` of the user whom it is for. A device shows it to nobody else. */
  to: string;
  title: string;
  body: string;
  /** What a tap opens, as a path in the web app. */
  link: string;
  /** It takes the place of an earlier one with the same tag. */
  tag: string;
  language: Language;
  createdAt: string;
}
