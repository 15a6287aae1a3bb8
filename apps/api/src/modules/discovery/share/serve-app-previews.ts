import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import {
  formatPrice,
  isStorableText,
  type Language,
  meetTimeText,
  paths,
} from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Words, wordsFor } from '../../../platform/errors';
import { pageLanguageOf } from '../../../platform/http/credentials';
import type { RateLimiter } from '../../../platform/http/rate-limiter';
import type { Services } from '../../../platform/services';
import { type GroupRow, groupViews } from '../../redemption';
import type { Markup } from './markup';
import { type Preview, previewTags, previewUrl } from './page-frame';

const asPage = (reply: FastifyReply) =>
  reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');

function describeGroup(say: Words, group: GroupRow, hasPlans: boolean) {
  const { status, price, seats, seatsTaken, businessName, meetAt } = group;
  const terms = [
    say.share.groupPrice(formatPrice(price, say.language), seats),
    // With its date, since a chat keeps a preview for good.
    ...(hasPlans && meetAt ? [meetTimeText(meetAt.toISOString(), say.language)] : []),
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
  const image = previewUrl(origin);
  const siteTags = (say: Words) =>
    previewTags(say, {
      url: origin + paths.landing,
      title: say.share.slogan,
      summary: say.share.pitch,
      image,
    });
  const landings = new Map<Language, { etag: string; brotli: Promise<Buffer> }>();

  /** Undefined while the web app is not built. */
  const readPage = (name: string, tags: Markup) =>
    readFile(join(webBuildDir, name), 'utf8').then(
      // Ahead of the styles, since a chat app reads only the start of a page.
      (page) => page.replace(/<style|<\/head>/, (next) => `${tags}${next}`),
      () => undefined,
    );

  app.get(paths.landing, async (request, reply) => {
    const { headers } = request;
    const language = pageLanguageOf(request);
    const name = language === 'en' ? 'index.html' : `index.${language}.html`;
    const page = await readPage(name, siteTags(wordsFor(language)));
    if (!page) return reply.callNotFound();
    const etag = `W/"${createHash('sha1').update(page).digest('base64url')}"`;
    asPage(reply).headers({ etag, vary: 'accept-encoding, accept-language, cookie' });
    if (headers['if-none-match'] === etag) return reply.status(304).send();
    if (!headers['accept-encoding']?.includes('br')) return reply.send(page);
    // At the build's strength, which is too slow to use for each request.
    if (landings.get(language)?.etag !== etag)
      landings.set(language, { etag, brotli: promisify(brotliCompress)(page) });
    return reply.header('content-encoding', 'br').send(await landings.get(language)?.brotli);
  });

  async function invitationPreview(say: Words, id: string): Promise<Preview | undefined> {
    const isFindable = settings.features.includes('groups') && isStorableText(id);
    const group = isFindable ? await groupViews(store).find(id) : undefined;
    if (!group) return undefined;
    const hasDealPage = settings.features.includes('share');
    return {
      url: origin + paths.invitation(id),
      title: say.share.invitation(group.headline),
      summary: describeGroup(say, group, settings.features.includes('friends')),
      image: hasDealPage ? previewUrl(origin + paths.sharedDeal(group.dealId)) : image,
    };
  }

  const onRequest = async (request: FastifyRequest) => limitRate?.(request, undefined);
  app.get<{ Params: { id: string } }>('/invite/:id', { onRequest }, async (request, reply) => {
    const say = wordsFor(pageLanguageOf(request));
    // The page itself needs no database, and says so when that is away.
    const preview = await invitationPreview(say, request.params.id).catch((error: unknown) =>
      request.log.warn({ err: error }, 'An invitation has no preview'),
    );
    const page = await readPage('shell.html', preview ? previewTags(say, preview) : siteTags(say));
    return page
      ? asPage(reply).header('vary', 'accept-language, cookie').send(page)
      : reply.callNotFound();
  });
}
