import type { FirstScreen } from '@synchronia/domain';

export const SCREEN_ID = 'first-screen';

/** What the server drew this page from. Undefined in the shell. */
export const readHandedScreen = (): FirstScreen | undefined =>
  JSON.parse(document.getElementById(SCREEN_ID)?.textContent ?? 'null') ?? undefined;
