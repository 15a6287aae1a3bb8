import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gunzip, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import type { DrawnPage } from './draw-page';

const KEPT_SECONDS = 60;
// About 30 KB each, as they are kept.
const MAX_PAGES = 300;

const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** A page as it is sent. A client that takes neither encoding gets it unpacked again. */
async function pack({ html, dealIds = [], ...rest }: DrawnPage) {
  const [br, gz] = await Promise.all([
    promisify(brotliCompress)(html, QUALITY),
    promisify(gzip)(html, { level: 9 }),
  ]);
  const etag = `W/"${createHash('sha1').update(gz).digest('base64url')}"`;
  return { br, gz, etag, dealIds, ...rest };
}

type Packed = Awaited<ReturnType<typeof pack>>;

interface Entry {
  atMs: number;
  page: Promise<Packed>;
  /** Unknown while it is being drawn. */
  dealIds?: string[];
}

/** Public pages, for a minute. Those who ask for one while it is being drawn share that work. */
export function createPageCache(clock: () => Date) {
  const entries = new Map<string, Entry>();

  function start(key: string, draw: () => Promise<DrawnPage>) {
    const entry: Entry = { atMs: +clock(), page: draw().then(pack) };
    entry.page.then(
      ({ dealIds }) => (entry.dealIds = dealIds),
      () => entries.get(key) === entry && entries.delete(key),
    );
    return entry;
  }

  return {
    async find(key: string, draw: () => Promise<DrawnPage>) {
      const known = entries.get(key);
      const entry = known && +clock() - known.atMs < KEPT_SECONDS * 1000 ? known : start(key, draw);
      // The map's order is that of last use.
      entries.delete(key);
      entries.set(key, entry);
      const [oldest = ''] = entries.keys();
      if (entries.size > MAX_PAGES) entries.delete(oldest);
      const ageSeconds = Math.floor((+clock() - entry.atMs) / 1000);
      return { ...(await entry.page), freshSeconds: KEPT_SECONDS - ageSeconds };
    },

    /** Drops the pages that show one of these deals, or may. */
    forget(changedIds: string[]) {
      const changed = new Set(changedIds);
      for (const [key, { dealIds }] of entries) {
        if (!dealIds || dealIds.some((id) => changed.has(id))) entries.delete(key);
      }
    },

    clear: () => entries.clear(),
  };
}

export async function sendPacked(reply: FastifyReply, { br, gz, etag }: Packed) {
  const { 'accept-encoding': accepted = '', 'if-none-match': held } = reply.request.headers;
  reply.header('etag', etag);
  if (held === etag) return reply.status(304).send();
  if (accepted.includes('br')) return reply.header('content-encoding', 'br').send(br);
  if (accepted.includes('gzip')) return reply.header('content-encoding', 'gzip').send(gz);
  return reply.send(await promisify(gunzip)(gz));
}
