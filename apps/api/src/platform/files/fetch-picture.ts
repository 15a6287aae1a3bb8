import type { IncomingMessage } from 'node:http';
import { type Agent, get } from 'node:https';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { assertPictureFits, UnusablePicture } from './open-photo';

const DEADLINE_MS = 30_000;
const MAX_REDIRECTS = 5;
const HEADERS = { accept: 'image/*', 'user-agent': 'Synchronia' };

/** Resolves to what an https address holds, or throws `UnusablePicture`. */
export type FetchPicture = (address: string, signal: AbortSignal) => Promise<Buffer>;

/** The fault may pass, so another try is worth making. */
export class PictureAway extends UnusablePicture {}

/** The agent judges the IP address that each connection is about to use, after a redirect too. */
export function pictureFetcher(
  agent: Agent = new RequestFilteringHttpsAgent(),
  deadlineMs = DEADLINE_MS,
): FetchPicture {
  async function follow(url: URL, signal: AbortSignal, redirectsLeft: number): Promise<Buffer> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      get(url, { agent, signal, headers: HEADERS }, resolve).on('error', reject);
    });
    const { statusCode: status = 0, headers } = response;
    if (status === 200) return readBody(response).finally(() => response.destroy());
    response.destroy();
    if (status < 300 || status >= 400 || !headers.location) {
      const mayPass = status >= 500 || status === 408 || status === 429;
      throw new (mayPass ? PictureAway : UnusablePicture)(`was answered with status ${status}`);
    }
    const next = URL.parse(headers.location, url.href);
    if (next?.protocol !== 'https:') throw new UnusablePicture('redirects away from https');
    if (!redirectsLeft) throw new UnusablePicture(`redirects more than ${MAX_REDIRECTS} times`);
    return follow(next, signal, redirectsLeft - 1);
  }

  return async (address, stopping) => {
    const deadline = AbortSignal.timeout(deadlineMs);
    try {
      return await follow(new URL(address), AbortSignal.any([stopping, deadline]), MAX_REDIRECTS);
    } catch (error) {
      stopping.throwIfAborted();
      if (error instanceof UnusablePicture) throw error;
      if (deadline.aborted) throw new PictureAway(`took more than ${deadlineMs / 1000} seconds`);
      // The guard's refusal has no code. It reads like an unknown name, or it would reveal ours.
      const { code = 'ENOTFOUND' } = error as NodeJS.ErrnoException;
      throw new PictureAway(
        code === 'ENOTFOUND' ? 'is not at a public address' : `could not be fetched (${code})`,
      );
    }
  };
}

async function readBody(response: IncomingMessage) {
  assertPictureFits(Number(response.headers['content-length']));
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of response as AsyncIterable<Buffer>) {
    assertPictureFits((bytes += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
