import { isStorableText, paths } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { notFound, type Words, wordsFor } from '../../../platform/errors';
import { pageLanguageOf } from '../../../platform/http/credentials';
import type { RateLimiter } from '../../../platform/http/rate-limiter';
import type { Services } from '../../../platform/services';
import { categoryCover, coverKey, keptBusinessId, requireBusiness } from '../../catalogue';
import { findUpdates } from '../../social';
import { findBestDeals, findDeal } from '../deals/deal-cards';
import type { Markup } from './markup';
import { privacyPage, termsPage } from './notice-pages';
import { createPreviews, missingPage, previewUrl } from './page-frame';
import { publicBusinesses, sitemap, SITEMAP_PATH } from './sitemap';
import { businessPage, dealPage } from './subject-pages';

type Subject = { page(say: Words): Markup; pictureKey: string };
type ById = { Params: { id: string } };

const DEALS_SHOWN = 6;
const AN_HOUR = 'public, max-age=3600';

// Never cached, so that a page is gone as soon as its deal is hidden.
const sendPage = (reply: FastifyReply, page: (say: Words) => Markup) =>
  reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'no-cache', vary: 'accept-language, cookie' })
    .send(String(page(wordsFor(pageLanguageOf(reply.request)))));

/** The public pages of deals and businesses, their previews, and what leads a crawler to them. */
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

  function serve(
    path: string,
    missing: 'dealNotFound' | 'businessNotFound',
    find: (id: string) => Promise<Subject | undefined>,
  ) {
    const subjectOf = async (id: string) => (isOn && isStorableText(id) ? find(id) : undefined);

    app.get<ById>(path, limited, async ({ params }, reply) => {
      const subject = await subjectOf(params.id);
      if (subject) return sendPage(reply, subject.page);
      return sendPage(reply.status(404), (say) =>
        missingPage(say, say[isOn ? missing : 'featureOff']),
      );
    });

    app.get<ById>(previewUrl(path), limited, async ({ params }, reply) =>
      sendPreview(reply, (await subjectOf(params.id))?.pictureKey),
    );
  }

  app.get(previewUrl(''), limited, (_, reply) =>
    sendPreview(reply, categoryCover({ id: 'site', category: 'Fine Dining' })),
  );

  serve('/d/:id', 'dealNotFound', async (id) => {
    const deal = await findDeal(store, id);
    if (!deal) return undefined;
    const business = await requireBusiness(store, deal.businessId);
    return { page: (say) => dealPage(say, origin, deal, business), pictureKey: coverKey(deal) };
  });

  serve('/b/:id', 'businessNotFound', async (id) => {
    const business = await publicBusinesses(store)
      .selectAll()
      .where('id', '=', keptBusinessId(id))
      .executeTakeFirst();
    if (!business) return undefined;
    const deals = await findBestDeals(store, DEALS_SHOWN, business.id);
    const { updates } = await findUpdates(store, business.id, { page: 1 });
    const news = settings.features.includes('backoffice') ? updates[0] : undefined;
    return {
      page: (say) => businessPage(say, origin, business, deals, news),
      pictureKey:
        business.cover ||
        (deals[0] ? coverKey(deals[0]) : categoryCover({ id, category: 'Treats' })),
    };
  });

  app.get<{ Querystring: { part?: string } }>(SITEMAP_PATH, limited, async ({ query }, reply) => {
    if (!isOn) throw notFound((say) => say.featureOff);
    const xml = await sitemap(
      store,
      origin,
      query.part === undefined ? undefined : Number(query.part),
    );
    if (!xml) throw notFound((say) => say.routeNotFound);
    return reply
      .type('application/xml; charset=utf-8')
      .header('cache-control', AN_HOUR)
      .send(String(xml));
  });

  app.get(paths.terms, (_, reply) => sendPage(reply, termsPage));
  app.get(paths.privacy, (_, reply) => sendPage(reply, (say) => privacyPage(say, settings)));

  const robots = [
    'User-agent: *',
    'Allow: /',
    ...(isOn ? [`Sitemap: ${origin}${SITEMAP_PATH}`] : []),
  ];
  app.get('/robots.txt', limited, (_, reply) => reply.send(`${robots.join('\n')}\n`));
}
