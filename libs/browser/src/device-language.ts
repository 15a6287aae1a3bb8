import { type Language, pickLanguage } from '@synchronia/domain';

// A choice of this device's, so it outlives a sign-out. A cookie, which works with storage blocked.
const COOKIE = /(?:^|; )language=(\w+)/;
const PATIENCE_MS = 15_000;
const YEAR_SECONDS = 365 * 86_400;

/** The chosen language, or else the browser's. */
export function deviceLanguage() {
  const chosen = COOKIE.exec(document.cookie)?.[1];
  return pickLanguage(chosen ? [chosen] : navigator.languages);
}

/** An app's words, kept in the device's language. `loadTranslation` downloads all but English. */
export function followDeviceLanguage<Words>(
  loadTranslation: (language: Exclude<Language, 'en'>) => Promise<Words>,
) {
  const listeners = new Set<() => void>();
  let translation: Words | undefined;
  let wanted: Language | undefined;
  let started: Promise<unknown> | undefined;
  let otherTabs: BroadcastChannel | undefined;
  let hasFailed = false;

  /** Undefined is English, which each page bundles as much of as it needs. */
  const currentTranslation = () => translation;

  function watchLanguage(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** False if another language was asked for while this one was on its way. */
  async function speak(language: Language) {
    wanted = language;
    const loaded = language === 'en' ? undefined : await loadTranslation(language);

    if (wanted !== language) return false;
    translation = loaded;
    for (const listener of listeners) listener();
    return true;
  }

  const followDevice = () => speak(deviceLanguage()).catch(console.warn);

  /** With no connection and no copy of the translation, English is better than nothing. */
  function loadDeviceLanguage() {
    otherTabs ??= Object.assign(new BroadcastChannel('language'), { onmessage: followDevice });
    return (started ??= Promise.race([
      followDevice(),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]));
  }

  async function chooseLanguage(language: Language) {
    const remember = () => {
      document.cookie = `language=${language}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
      otherTabs?.postMessage(null);
    };
    try {
      if (await speak(language)) remember();
    } catch (error) {
      // A browser remembers a failed import for as long as the page lives.
      const isStuck = hasFailed && navigator.onLine;
      hasFailed = true;
      if (!isStuck) throw error;
      remember();
      location.reload();
    }
  }

  return { currentTranslation, watchLanguage, loadDeviceLanguage, chooseLanguage };
}
