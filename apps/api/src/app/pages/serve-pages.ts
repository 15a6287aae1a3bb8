import { areaSlug, paths, PLACE_COOKIE, readAreaPage, readPlaceCookie } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { IdentityVerifier } from '../../modules/accounts';
import { findAreas, missingPage, sendNotice } from '../../modules/discovery';
import { DomainError, featureOff, notFound, word, wordsFor } from '../../platform/errors';
import { pageLanguageOf, SESSION_COOKIE } from '../../platform/http/credentials';
import { originFor } from '../../platform/http/origins';
import type { RateLimiter } from '../../platform/http/rate-limiter';
import { hearAnnouncements } from '../../platform/realtime/sockets';
import type { Services } from '../../platform/services';
import type { ReaderFor } from '../http/direct-reads';
import { allowInlineScript } from '../http/security-headers';
import { sendPage, SHELL } from '../http/serve-web-app';
import { createDrawer, type DrawnPage, Overloaded } from './draw-page';
import * as screens from './first-screens';
import { createPageCache, sendPacked } from './page-cache';

interface Parts {
  webBuildDir: string;
  identity: IdentityVerifier;
  readerFor: ReaderFor;
  limitRate: RateLimiter | undefined;
}

type Named = FastifyRequest<{ Params: Record<string, string | undefined> }>;

// The service worker waits 2 s for a page. A reader with no script has nothing else to wait for.
const SHOPPERS_PATIENCE_MS = 1000;
const VISITORS_PATIENCE_MS = 5000;

/** The pages that the server draws. Whenever it cannot, it sends the shell, and the device draws. */
export async function servePages(
  app: FastifyInstance,
  { settings, store, listen }: Pick<Services, 'settings' | 'store' | 'listen'>,
  { webBuildDir, identity, readerFor, limitRate }: Parts,
) {
  const { features, publicUrl: origin } = settings;
  const drawPage = createDrawer(webBuildDir, store.clock);
  const cache = createPageCache(store.clock);
  app.addHook('preClose', await hearAnnouncements(listen, { deals: cache.forget }, cache.clear));

  function visitOf(request: FastifyRequest) {
    const language = pageLanguageOf(request);
    const { pathname, search, searchParams } = new URL(request.url, origin);
    const url = originFor(request, settings) + pathname + search;
    const parameter = (name: string) => searchParams.get(name);
    return { url, language, say: wordsFor(language), origin, features, parameter };
  }

  function leaveToDevice(reply: FastifyReply, error: unknown, template = SHELL) {
    if (!(error instanceof Overloaded || error instanceof DomainError))
      reply.log.warn({ err: error }, 'A page was left to the device');
    return sendPage(reply, webBuildDir, template);
  }

  function asPage(reply: FastifyReply, page: Omit<DrawnPage, 'html'>, caching: string) {
    allowInlineScript(reply, page.scriptHash);
    // A slow phone acts on this well before it has begun to read the page.
    if (page.pictureUrl)
      reply.header('link', `<${page.pictureUrl}>; rel=preload; as=image; fetchpriority=high`);
    return reply.type('text/html; charset=utf-8').header('cache-control', caching);
  }

  const limited = { onRequest: async (request: FastifyRequest) => limitRate?.(request, undefined) };

  /** Nothing of the request but its address, language and `Save-Data` reaches the page. */
  function drawForVisitor(
    request: Named,
    reply: FastifyReply,
    load: (visit: screens.Visit) => Promise<screens.Contents>,
  ) {
    const visit = visitOf(request);
    const { url, language } = visit;
    const savesData = request.headers['save-data'] === 'on';
    const read = readerFor<'public'>({ actor: { kind: 'visitor', language } }, request, reply);
    const order = { url, language, savesData, patienceMs: VISITORS_PATIENCE_MS };
    return {
      key: `${language} ${savesData} ${url}`,
      draw: () => drawPage({ ...order, load: () => load({ ...visit, read }) }),
    };
  }

  async function sendPublic(...[request, reply, load]: Parameters<typeof drawForVisitor>) {
    const { key, draw } = drawForVisitor(request, reply, load);
    const page = await cache.find(key, draw);
    asPage(reply, page, `public, max-age=${page.freshSeconds}`);
    reply.header('vary', 'accept-encoding, accept-language, cookie, save-data');
    return sendPacked(reply, page);
  }

  function servePublic(
    path: string,
    load: (visit: screens.Visit, params: Named['params']) => Promise<screens.Contents>,
  ) {
    app.get(path, limited, async (request: Named, reply) => {
      try {
        if (!features.includes('share')) throw featureOff();
        return await sendPublic(request, reply, (visit) => load(visit, request.params));
      } catch (error) {
        const isMissing =
          error instanceof DomainError && ['not-found', 'invalid'].includes(error.kind);
        if (!isMissing) return leaveToDevice(reply, error);
        return sendNotice(reply.status(404), (say) =>
          missingPage(
            say,
            error.kind === 'not-found' ? word(error.wording, say.language) : say.share.pageNotFound,
          ),
        );
      }
    });
  }

  servePublic('/d/:id', (visit, { id = '' }) => screens.deal(visit, id));
  servePublic('/b/:id', (visit, { id = '' }) => screens.business(visit, id));
  servePublic('/deals/:area/:category?', async (visit, { area = '', category }) => {
    const page = readAreaPage(category, visit.parameter);
    if (!page) throw notFound((say) => say.share.pageNotFound);
    return screens.areaFeed(visit, area, page);
  });

  app.get(paths.browse, limited, async (_, reply) => {
    if (!features.includes('share')) return reply.redirect(paths.login);
    const [first] = await findAreas(store, settings);
    return reply.redirect(first ? paths.areaDeals(areaSlug(first)) : paths.login);
  });

  app.get(paths.landing, limited, (request: Named, reply) =>
    sendPublic(request, reply, screens.landing).catch((error: unknown) =>
      leaveToDevice(reply, error, 'index.html'),
    ),
  );

  // Never kept, since its seats go by the minute.
  app.get('/invite/:id', limited, async (request: Named, reply) => {
    const { id = '' } = request.params;
    try {
      const page = await drawForVisitor(request, reply, (visit) =>
        screens.invitation(visit, id),
      ).draw();
      return asPage(reply, page, 'no-cache')
        .header('vary', 'accept-language, cookie, save-data')
        .send(page.html);
    } catch (error) {
      return leaveToDevice(reply, error);
    }
  });

  app.get(paths.home, async (request, reply) => {
    const { [SESSION_COOKIE]: token, [PLACE_COOKIE]: cookie } = request.cookies;
    const place = readPlaceCookie(cookie);
    const visit = visitOf(request);
    // With Firebase, only its SDK on the device knows who is signed in.
    if (!token || !place || settings.firebase || visit.parameter('map'))
      return sendPage(reply, webBuildDir, SHELL);

    const load = async () => {
      const found = await identity.verify(token);
      await limitRate?.(request, found?.uid);
      if (!found?.shopperId) throw notFound((say) => say.profileMissing);
      const actor = { kind: 'shopper', language: visit.language, id: found.shopperId } as const;
      const read = readerFor<'member'>({ actor, caller: found }, request, reply);
      return screens.homeFeed({ ...visit, read }, found, place);
    };
    try {
      const { savesData } = place;
      const page = await drawPage({ ...visit, savesData, patienceMs: SHOPPERS_PATIENCE_MS, load });
      return asPage(reply, page, 'private, no-store').send(page.html);
    } catch (error) {
      return leaveToDevice(reply, error);
    }
  });
}
