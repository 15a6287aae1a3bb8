import { type Language, loadSwahili, messages, pickLanguage } from '@synchronia/domain';

// A choice of this device's, so it outlives a sign-out. A cookie, which works with storage blocked.
const COOKIE = /(?:^|; )language=(\w+)/;
const PATIENCE_MS = 15_000;
const YEAR_SECONDS = 365 * 86_400;

let loaded: Promise<void> | undefined;

/** Resolves once `messages` speaks the chosen language, or else the browser's. */
export const loadDeviceLanguage = () => (loaded ??= load());

export function deviceLanguage() {
  const chosen = COOKIE.exec(document.cookie)?.[1];
  return pickLanguage(chosen ? [chosen] : navigator.languages);
}

async function load() {
  // With no connection and no copy of the translation, English is better than nothing.
  if (deviceLanguage() === 'sw') {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([loadSwahili().catch(console.warn), late]);
  }
  document.documentElement.lang = messages.general.language;
}

export function chooseLanguage(language: Language) {
  document.cookie = `language=${language}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  location.reload();
}
