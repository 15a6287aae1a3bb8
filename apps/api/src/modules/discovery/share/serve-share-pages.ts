import { isStorableText, serverMessages } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { notFound } from '../../../platform/errors';
import type { RateLimiter } from '../../../platform/http/rate-limiter';
import type { Services } from '../../../platform/services';
import { businessesRepository } from '../../catalogue/businesses.repository';
import { categoryCover, coverKey } from '../../catalogue/deal.wire';
import { dealsRepository } from '../deals/deals.repository';
import { businessPage } from './business-page';
import { dealPage } from './deal-page';
import type { Markup } from './markup';
import { missingPage } from './page-frame';
import { createPreviews, previewUrl } from './preview-picture';
import { shareRepository } from './share.repository';
import { sitemap, SITEMAP_PATH } from './sitemap';

type Subject = { page(): Markup; pictureKey: string };
type ById = { Params: { id: string } };

const AN_HOUR = 'public, max-age=3600';

// Never cached, so that a page is gone as soon as its deal is hidden.
const sendPage = (reply: FastifyReply, page: Markup) =>
  reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'no-cache', vary: 'accept-language' })
    .send(String(page));

/** The public pages of deals and businesses, their previews, and what leads a crawler to them. */
export function serveSharePages(
  app: FastifyInstance,
  { settings, store, files }: Pick<Services, 'settings' | 'store' | 'files'>,
  limitRate: RateLimiter | undefined,
) {
  const origin = settings.publicUrl;
  const isOn = settings.features.includes('share');
  const repository = shareRepository(store);
  const previewOf = createPreviews(files);
  const limited = { onRequest: async (request: FastifyRequest) => limitRate?.(request, undefined) };

  async function sendPreview(reply: FastifyReply, pictureKey: string | undefined) {
    const preview = pictureKey && (await previewOf(pictureKey));
    if (!preview) throw notFound(serverMessages.fileNotFound);
    return reply
      .type('image/jpeg')
      .header('cache-control', AN_HOUR)
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(preview);
  }

  function serve(
    path: string,
    missing: string,
    find: (id: string) => Promise<Subject | undefined>,
  ) {
    const subjectOf = async (id: string) => (isOn && isStorableText(id) ? find(id) : undefined);

    app.get<ById>(path, limited, async ({ params }, reply) => {
      const subject = await subjectOf(params.id);
      if (subject) return sendPage(reply, subject.page());
      return sendPage(reply.status(404), missingPage(isOn ? missing : serverMessages.featureOff));
    });

    app.get<ById>(previewUrl(path), limited, async ({ params }, reply) =>
      sendPreview(reply, (await subjectOf(params.id))?.pictureKey),
    );
  }

  app.get(previewUrl(''), limited, (_, reply) =>
    sendPreview(reply, categoryCover({ id: 'site', category: 'Fine Dining' })),
  );

  serve('/d/:id', serverMessages.dealNotFound, async (id) => {
    const deal = await dealsRepository(store).find(id, undefined);
    if (!deal) return undefined;
    const business = await businessesRepository(store).require(deal.businessId);
    return { page: () => dealPage(origin, deal, business), pictureKey: coverKey(deal) };
  });

  serve('/b/:id', serverMessages.businessNotFound, async (id) => {
    const business = await repository.findBusiness(id);
    if (!business) return undefined;
    const deals = await repository.findBestDeals(id);
    return {
      page: () => businessPage(origin, business, deals),
      pictureKey: deals[0] ? coverKey(deals[0]) : categoryCover({ id, category: 'Treats' }),
    };
  });

  app.get<{ Querystring: { part?: string } }>(SITEMAP_PATH, limited, async ({ query }, reply) => {
    if (!isOn) throw notFound(serverMessages.featureOff);
    const xml = await sitemap(
      store,
      origin,
      query.part === undefined ? undefined : Number(query.part),
    );
    if (!xml) throw notFound(serverMessages.routeNotFound);
    return reply
      .type('application/xml; charset=utf-8')
      .header('cache-control', AN_HOUR)
      .send(String(xml));
  });

  const robots = [
    'User-agent: *',
    'Allow: /',
    ...(isOn ? [`Sitemap: ${origin}${SITEMAP_PATH}`] : []),
  ];
  app.get('/robots.txt', limited, (_, reply) => reply.send(`${robots.join('\n')}\n`));
}
