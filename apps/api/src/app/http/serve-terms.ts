import { paths, serverMessages } from '@synchronia/domain';
import type { FastifyInstance } from 'fastify';
import { markup } from '../../modules/discovery/share/markup';
import { frame } from '../../modules/discovery/share/page-frame';

const page = ({ title, paragraphs } = serverMessages.terms) =>
  frame(
    title,
    markup``,
    markup`<article class="card"><div>
      <h1>${title}</h1>
      ${paragraphs.map((paragraph) => markup`<p>${paragraph}</p>`)}
    </div></article>`,
  );

/** The terms that apply until the operator links to their own. */
export function serveTerms(app: FastifyInstance) {
  app.get(paths.terms, (_, reply) =>
    reply.type('text/html; charset=utf-8').header('vary', 'accept-language').send(String(page())),
  );
}
