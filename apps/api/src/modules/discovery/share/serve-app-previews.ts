import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { formatPrice, isStorableText, paths } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Words, wordsFor } from '../../../platform/errors';
import { pageLanguageOf } from '../../../platform/http/credentials';
import type { RateLimiter } from '../../../platform/http/rate-limiter';
import type { Services } from '../../../platform/services';
import { type GroupRow, groupViews } from '../../redemption';
import { type Preview, previewTags } from './page-frame';
import { previewUrl } from './preview-picture';

const asPage = (reply: FastifyReply) =>
  reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');

function describeGroup(say: Words, { status, price, seats, seatsTaken, businessName }: GroupRow) {
  const terms = [
    say.share.groupPrice(formatPrice(price), seats),
    say.share.seatsLeft(seats - seatsTaken),
  ];
  return [...(status === 'open' ? terms : [say.share.groupClosed]), businessName].join(' · ');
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
  const { slogan, pitch } = wordsFor('en').share;
  const site = {
    url: origin + paths.landing,
    title: slogan,
    summary: pitch,
    image: previewUrl(origin),
  };
  const siteTags = previewTags(wordsFor('en'), site);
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

  async function invitationPreview(say: Words, id: string): Promise<Preview | undefined> {
    const isFindable = settings.features.includes('groups') && isStorableText(id);
    const group = isFindable ? await groupViews(store).find(id) : undefined;
    if (!group) return undefined;
    const hasDealPage = settings.features.includes('share');
    return {
      url: origin + paths.invitation(id),
      title: say.share.invitation(group.headline),
      summary: describeGroup(say, group),
      image: hasDealPage ? previewUrl(origin + paths.sharedDeal(group.dealId)) : site.image,
    };
  }

  const onRequest = async (request: FastifyRequest) => limitRate?.(request, undefined);
  app.get<{ Params: { id: string } }>('/invite/:id', { onRequest }, async (request, reply) => {
    const say = wordsFor(pageLanguageOf(request));
    // The page itself needs no database, and says so when that is away.
    const preview = await invitationPreview(say, request.params.id).catch((error: unknown) =>
      request.log.warn({ err: error }, 'An invitation has no preview'),
    );
    const page = await readPage('shell.html', preview ? previewTags(say, preview) : undefined);
    return page
      ? asPage(reply).header('vary', 'accept-language, cookie').send(page)
      : reply.callNotFound();
  });
}
