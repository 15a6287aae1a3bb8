import { paths, serverMessages } from '@synchronia/domain';
import type { FastifyInstance } from 'fastify';
import { spokenLanguage } from '../features/language/spoken-language';

const page = ({ title, paragraphs } = serverMessages.terms) => `<!doctype html>
<html lang="${spokenLanguage()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="/favicon.svg">
<title>${title} · Synchronia</title>
<body style="background:Canvas">
<main style="max-width:38rem;margin:3rem auto;padding:0 1rem;font:1rem/1.6 system-ui,sans-serif">
<h1>${title}</h1>
${paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('\n')}
<p><a href="${paths.landing}">Synchronia</a></p>
</main>
</html>`;

/** The terms that apply until the operator links to their own. */
export function serveTerms(app: FastifyInstance) {
  app.get(paths.terms, (_, reply) =>
    reply.type('text/html; charset=utf-8').header('vary', 'accept-language').send(page()),
  );
}
