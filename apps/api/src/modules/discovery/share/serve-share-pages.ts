import { isStorableText, paths } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { notFound, type Words, wordsFor } from '../../../platform/errors';
import { pageLanguageOf } from '../../../platform/http/credentials';
import type { RateLimiter } from '../../../platform/http/rate-limiter';
import type { Services } from '../../../platform/services';
import { categoryCover, coverKey, keptBusinessId } from '../../catalogue';
import { findBestDeals, findDeal } from '../deals/deal-cards';
import type { Markup } from './markup';
import { privacyPage, termsPage } from './notice-pages';
import { createPreviews, previewUrl } from './previews';
import { publicBusinesses, sitemap, SITEMAP_PATH } from './sitemap';

type ById = { Params: { id: string } };

const AN_HOUR = 'public, max-age=3600';

export const sendNotice = (reply: FastifyReply, page: (say: Words) => Markup) =>
  reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'no-cache', vary: 'accept-language, cookie' })
    .send(String(page(wordsFor(pageLanguageOf(reply.request)))));

/** The terms and the privacy notice, the pictures of link previews, and what leads a crawler on. */
export function serveSharePages(
  app: FastifyInstance,
  { settings, store, files }: Pick<Services, 'settings' | 'store' | 'files'>,
  limitRate: RateLimiter | undefined,
) {
  const origin = settings.publicUrl;
  const isOn = settings.features.includes('share');
  const previewOf = createPreviews(files);
  const limited = { onRequest: async (request: FastifyRequest) => limitRate?.(request, undefined) };

  async function sendPreview(reply: FastifyReply, pictureKey: string | undefined) {
    const preview = pictureKey && (await previewOf(pictureKey));
    if (!preview) throw notFound((say) => say.fileNotFound);
    return reply
      .type('image/jpeg')
      .header('cache-control', AN_HOUR)
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(preview);
  }

  function servePreviews(path: string, findKey: (id: string) => Promise<string | undefined>) {
    app.get<ById>(previewUrl(path), limited, async ({ params: { id } }, reply) =>
      sendPreview(reply, isOn && isStorableText(id) ? await findKey(id) : undefined),
    );
  }

  app.get(previewUrl(''), limited, (_, reply) =>
    sendPreview(reply, categoryCover({ id: 'site', category: 'Fine Dining' })),
  );

  servePreviews('/d/:id', async (id) => {
    const deal = await findDeal(store, id);
    return deal && coverKey(deal);
  });

  servePreviews('/b/:id', async (id) => {
    const business = await publicBusinesses(store)
      .select(['id', 'cover'])
      .where('id', '=', keptBusinessId(id))
      .executeTakeFirst();
    if (!business) return undefined;
    const [best] = await findBestDeals(store, 1, business.id);
    return business.cover || (best ? coverKey(best) : categoryCover({ id, category: 'Treats' }));
  });

  app.get<{ Querystring: { part?: string } }>(SITEMAP_PATH, limited, async ({ query }, reply) => {
    if (!isOn) throw notFound((say) => say.featureOff);
    const xml = await sitemap(
      store,
      settings,
      query.part === undefined ? undefined : Number(query.part),
    );
    if (!xml) throw notFound((say) => say.routeNotFound);
    return reply
      .type('application/xml; charset=utf-8')
      .header('cache-control', AN_HOUR)
      .send(String(xml));
  });

  app.get(paths.terms, (_, reply) => sendNotice(reply, termsPage));
  app.get(paths.privacy, (_, reply) => sendNotice(reply, (say) => privacyPage(say, settings)));

  const robots = [
    'User-agent: *',
    'Allow: /',
    // Every heart on a public page links there, each with an address of its own.
    `Disallow: ${paths.login}?`,
    ...(isOn ? [`Sitemap: ${origin}${SITEMAP_PATH}`] : []),
  ];
  app.get('/robots.txt', limited, (_, reply) => reply.send(`${robots.join('\n')}\n`));
}
