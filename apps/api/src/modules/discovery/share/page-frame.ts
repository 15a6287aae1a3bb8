import { paths, serverMessages } from '@synchronia/domain';
import { spokenLanguage } from '../../../app/http/spoken-language';
import { excerpt } from './excerpt';
import { jsonLd, type Markup, markup } from './markup';
import { pageStyle } from './page-style';
import { PREVIEW_SIZE, previewUrl } from './preview-picture';

const text = serverMessages.share;

const titleOf = (title: string) => excerpt(title, 150);

export const frame = (title: string, head: Markup, body: Markup) => markup`<!doctype html>
  <html lang="${spokenLanguage()}">
  <head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>${titleOf(title)} · ${text.siteName}</title>
  ${head}
  <link rel="icon" href="/favicon.svg">
  ${pageStyle}
  </head>
  <body>
  <header><a href="${paths.landing}"><img src="/favicon.svg" alt="" width="28" height="28">${text.siteName}</a></header>
  <main>${body}</main>
  </body>
  </html>`;

interface Page {
  url: string;
  title: string;
  summary: string;
  /** What schema.org says of the subject, apart from its address and picture. */
  data: object;
  isDemo: boolean;
  body: Markup;
}

export interface Preview extends Pick<Page, 'url' | 'title' | 'summary'> {
  image: string;
}

const descriptionOf = (summary: string) => excerpt(summary.replace(/\s+/g, ' '), 200);

/** What a chat app shows of a link. It reads them from the HTML, and runs no script. */
export function previewTags({ url, title, summary, image }: Preview) {
  const openGraph = {
    type: 'website',
    site_name: text.siteName,
    url,
    title: titleOf(title),
    description: descriptionOf(summary),
    image,
    'image:type': 'image/jpeg',
    'image:width': PREVIEW_SIZE.width,
    'image:height': PREVIEW_SIZE.height,
  };
  return markup`${Object.entries(openGraph).map(([name, value]) => markup`<meta property="og:${name}" content="${value}">`)}
    <meta name="twitter:card" content="summary_large_image">`;
}

export function publicPage({ url, title, summary, data, isDemo, body }: Page) {
  const image = previewUrl(url);
  const head = markup`<meta name="description" content="${descriptionOf(summary)}">
    <link rel="canonical" href="${url}">
    ${previewTags({ url, title, summary, image })}
    ${jsonLd({ '@context': 'https://schema.org', ...data, url, image })}`;
  const notice = isDemo && markup`<p class="hot demo">${text.demoNotice}</p>`;
  return frame(title, head, markup`${notice}${body}`);
}

export const missingPage = (cause: string) =>
  frame(
    cause,
    markup`<meta name="robots" content="noindex">`,
    markup`<article class="card"><div>
      <h1>${cause}</h1>
      <p class="soft">${text.missingHint}</p>
      <a class="go" href="${paths.home}">${text.seeOthers}</a>
    </div></article>`,
  );
