import { AsyncLocalStorage } from 'node:async_hooks';
import {
  allContracts,
  type Language,
  loadServerSwahili,
  loadSwahili,
  pickLanguage,
} from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const spoken = new AsyncLocalStorage<Language>();
let loaded: Promise<unknown> | undefined;

export const spokenLanguage = () => spoken.getStore() ?? 'en';

/** For words that go to someone other than the caller. */
export const inLanguage = <Result>(language: Language, word: () => Result) =>
  spoken.run(language, word);

async function loadWords() {
  const isSwahili = () => spokenLanguage() === 'sw';
  await loadSwahili(isSwahili);
  await loadServerSwahili(isSwahili);
  // A schema reads its messages as it loads, which must not happen in one caller's language.
  // One at a time, because Jest cannot link two imports at once that share a new module.
  for (const contract of Object.values(allContracts())) await contract.schemas();
}

/** Makes every message that is read while answering a request follow its `Accept-Language`. */
export async function speakCallersLanguage(app: FastifyInstance) {
  await (loaded ??= loadWords());

  const speak = ({ headers }: FastifyRequest, _: FastifyReply, done: () => void) =>
    spoken.run(pickLanguage(headers['accept-language']?.split(',') ?? []), done);
  // Twice, because reading the body leaves the first one's context.
  app.addHook('onRequest', speak);
  app.addHook('preValidation', speak);
}
