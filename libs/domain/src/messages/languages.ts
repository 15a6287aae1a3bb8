import type { Messages } from './en/catalogue';

/** Each by its own name for itself. */
export const LANGUAGE_NAMES = { en: 'English', sw: 'Kiswahili' } as const;

/** A language that Synchronia speaks. */
export type Language = keyof typeof LANGUAGE_NAMES;

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGE_NAMES, code);

/** The first that we speak out of tags such as `sw-KE`, most wanted first. English otherwise. */
export const pickLanguage = (tags: readonly string[]): Language =>
  tags.map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0] ?? '').find(isLanguage) ?? 'en';

/** Downloads a translation, for an app that would rather not bundle it as `messagesFor` does. */
export const loadTranslation = async (language: Exclude<Language, 'en'>): Promise<Messages> =>
  ({ sw: async () => (await import('./sw/catalogue')).swahili })[language]();

/**
 * A fixed sentence of `from` as `to` says it. For words that were kept as text before the language
 * was known or switched. Any other text comes back as it is.
 */
export function reword<Words extends object>(text: string, from: Words, to: Words): string {
  for (const key in from) {
    const [said, wanted] = [from[key], to[key]];
    if (said === text) return String(wanted);
    const found = said && wanted && typeof said === 'object' ? reword(text, said, wanted) : text;
    if (found !== text) return found;
  }
  return text;
}
