import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { limits } from '@synchronia/domain';

export interface Pixels {
  width: number;
  height: number;
  /** Four bytes a pixel, already upright. */
  data: Uint8ClampedArray;
}

const GIVE_UP_MS = 60_000;

// As text, so that the server stays one bundle. A file may hold several pictures, and so the size
// is checked again on the one that is decoded.
const WORKER_SOURCE = `
  const { parentPort, workerData: { library, buffer, maxPixels } } = require('node:worker_threads');
  require(library).all({ buffer }).then(async ([picture]) => {
    if (picture.width * picture.height > maxPixels) throw new Error('Too many pixels');
    const pixels = await picture.decode();
    parentPort.postMessage(pixels, [pixels.data.buffer]);
  });
`;

/**
 * The decoder is WebAssembly that holds its thread for seconds and never gives memory back. So each
 * photo gets a worker of its own. Call it for one photo at a time.
 */
export async function decodeHeic(buffer: Buffer): Promise<Pixels> {
  const library = createRequire(import.meta.url).resolve('heic-decode');
  const worker = new Worker(WORKER_SOURCE, {
    eval: true,
    // The decoder prints its complaints, and stdout is for a command's results.
    stdout: true,
    workerData: { library, buffer, maxPixels: limits.photoPixels },
  });
  try {
    const [pixels] = await once(worker, 'message', { signal: AbortSignal.timeout(GIVE_UP_MS) });
    return pixels as Pixels;
  } finally {
    await worker.terminate();
  }
}
