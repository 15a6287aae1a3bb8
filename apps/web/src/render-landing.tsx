import { text } from 'node:stream/consumers';
import { type Language, messagesFor } from '@synchronia/domain';
import { prerenderToNodeStream } from 'react-dom/static';
import { Entrance } from './landing/entrance';
import { speak } from './platform/device-language';

/** Runs during the build, once for each language. */
export async function render(language: Language) {
  await speak(language);
  const errors: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(
    <Entrance />,
    // React would otherwise put a large part at the end, with an inline script to move it.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length) throw errors[0];
  return { markup: await text(prelude), words: messagesFor(language).landing };
}
