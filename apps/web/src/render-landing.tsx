import { text } from 'node:stream/consumers';
import { prerenderToNodeStream } from 'react-dom/static';
import { Entrance } from './landing/entrance';

/** Runs once, during the build. */
export async function render(): Promise<string> {
  const errors: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(
    <Entrance />,
    // React would otherwise put a large part at the end, with an inline script to move it.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length) throw errors[0];
  return text(prelude);
}
