import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { formatPrice, isStorableText, paths, serverMessages } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { inLanguage } from '../../../app/http/spoken-language';
import type { RateLimiter } from '../../../platform/http/rate-limiter';
import type { Services } from '../../../platform/services';
import { type GroupRow, groupsRepository } from '../../redemption/groups/groups.repository';
import { type Preview, previewTags } from './page-frame';
import { previewUrl } from './preview-picture';

const text = serverMessages.share;

const asPage = (reply: FastifyReply) =>
  reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');

function describeGroup({ status, price, seats, seatsTaken, businessName }: GroupRow) {
  const terms = [text.groupPrice(formatPrice(price), seats), text.seatsLeft(seats - seatsTaken)];
  return [...(status === 'open' ? terms : [text.groupClosed]), businessName].join(' · ');
}

/**
 * Serves the two pages of the web app that people share, with their link previews. The build
 * cannot hold those, since they need the server's address.
 */
export function serveAppPreviews(
  app: FastifyInstance,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  webBuildDir: string,
  limitRate: RateLimiter | undefined,
) {
  const origin = settings.publicUrl;
  const site = inLanguage('en', () => ({
    url: origin + paths.landing,
    title: text.slogan,
    summary: text.pitch,
    image: previewUrl(origin),
  }));
  const siteTags = previewTags(site);
  let landing: { etag: string; brotli: Promise<Buffer> } | undefined;

  /** Undefined while the web app is not built. */
  const readPage = (name: string, tags = siteTags) =>
    readFile(join(webBuildDir, name), 'utf8').then(
      // Ahead of the styles, since a chat app reads only the start of a page.
      (page) => page.replace(/<style|<\/head>/, (next) => `${tags}${next}`),
      () => undefined,
    );

  app.get(paths.landing, async ({ headers }, reply) => {
    const page = await readPage('index.html');
    if (!page) return reply.callNotFound();
    const etag = `W/"${createHash('sha1').update(page).digest('base64url')}"`;
    asPage(reply).headers({ etag, vary: 'accept-encoding' });
    if (headers['if-none-match'] === etag) return reply.status(304).send();
    if (!headers['accept-encoding']?.includes('br')) return reply.send(page);
    // At the build's strength, which is too slow to use for each request.
    if (landing?.etag !== etag) landing = { etag, brotli: promisify(brotliCompress)(page) };
    return reply.header('content-encoding', 'br').send(await landing.brotli);
  });

  async function invitationPreview(id: string): Promise<Preview | undefined> {
    const isFindable = settings.features.includes('groups') && isStorableText(id);
    const group = isFindable ? await groupsRepository(store).find(id) : undefined;
    if (!group) return undefined;
    const hasDealPage = settings.features.includes('share');
    return {
      url: origin + paths.invitation(id),
      title: text.invitation(group.headline),
      summary: describeGroup(group),
      image: hasDealPage ? previewUrl(origin + paths.sharedDeal(group.dealId)) : site.image,
    };
  }

  const onRequest = async (request: FastifyRequest) => limitRate?.(request, undefined);
  app.get<{ Params: { id: string } }>('/invite/:id', { onRequest }, async (request, reply) => {
    // The page itself needs no database, and says so when that is away.
    const preview = await invitationPreview(request.params.id).catch((error: unknown) =>
      request.log.warn({ err: error }, 'An invitation has no preview'),
    );
    const page = await readPage('shell.html', preview ? previewTags(preview) : undefined);
    return page ? asPage(reply).header('vary', 'accept-language').send(page) : reply.callNotFound();
  });
}
