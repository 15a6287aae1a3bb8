import { unsupported as sw } from './sw/unsupported';
import { unsupported as en } from './unsupported';

/** For a page whose script cannot run, and so cannot choose a language. */
export const UNSUPPORTED_MESSAGES = { en, sw };

/** Each by its own name for itself. */
export const LANGUAGE_NAMES = { en: 'English', sw: 'Kiswahili' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGE_NAMES, code);

/** The first that we speak out of tags such as `sw-KE`, most wanted first. English otherwise. */
export const pickLanguage = (tags: readonly string[]): Language =>
  tags.map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0] ?? '').find(isLanguage) ?? 'en';

/**
 * From then on `messages` reads Swahili whenever `isWanted` says so. Call it before drawing
 * anything: a string that was already read stays as it was.
 */
export async function loadSwahili(isWanted: () => boolean = () => true) {
  (await import('./sw/install')).installSwahili(isWanted);
}

/** The same for what only the server says. */
export async function loadServerSwahili(isWanted: () => boolean) {
  (await import('./sw/install-on-server')).installServerSwahili(isWanted);
}
