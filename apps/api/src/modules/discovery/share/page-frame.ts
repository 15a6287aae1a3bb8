import { paths } from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import { excerpt, jsonLd, type Markup, markup } from './markup';
import sharp from 'sharp';
import type { FileStore } from '../../../platform/files/file-store';
import { readPicture } from '../../../platform/files/picture-urls';

const titleOf = (title: string) => excerpt(title, 150);

export const frame = (
  say: Words,
  title: string,
  head: Markup,
  body: Markup,
) => markup`<!doctype html>
  <html lang="${say.language}">
  <head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>${titleOf(title)} · ${say.share.siteName}</title>
  ${head}
  <link rel="icon" href="/favicon.svg">
  ${pageStyle}
  </head>
  <body>
  <header><a href="${paths.landing}"><img src="/favicon.svg" alt="" width="28" height="28">${say.share.siteName}</a></header>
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
export function previewTags(say: Words, { url, title, summary, image }: Preview) {
  const openGraph = {
    type: 'website',
    site_name: say.share.siteName,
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

export function publicPage(say: Words, { url, title, summary, data, isDemo, body }: Page) {
  const image = previewUrl(url);
  const head = markup`<meta name="description" content="${descriptionOf(summary)}">
    <link rel="canonical" href="${url}">
    ${previewTags(say, { url, title, summary, image })}
    ${jsonLd({ '@context': 'https://schema.org', ...data, url, image })}`;
  const notice = isDemo && markup`<p class="hot demo">${say.share.demoNotice}</p>`;
  return frame(say, title, head, markup`${notice}${body}`);
}

export const missingPage = (say: Words, cause: string) =>
  frame(
    say,
    cause,
    markup`<meta name="robots" content="noindex">`,
    markup`<article class="card"><div>
      <h1>${cause}</h1>
      <p class="soft">${say.share.missingHint}</p>
      <a class="go" href="${paths.home}">${say.share.seeOthers}</a>
    </div></article>`,
  );

/** The app's palette, with the system's font: a share page loads nothing but its pictures. */
const pageStyle = markup`<style>
  :root{--ground:#fbf7f0;--paper:#fff;--ink:#1c1b18;--soft:#5e5a52;--line:#e8e0d2;--green:#0b5d43;--coral:#c9341e;--on:#fff}
  @media(prefers-color-scheme:dark){:root{--ground:#131512;--paper:#1d201c;--ink:#f4f1ea;--soft:#b5b2a8;--line:#32362f;--green:#74d9ac;--coral:#ff8a73;--on:#131512}}
  *{box-sizing:border-box;margin:0}
  body{max-width:64rem;margin:auto;padding:8px 16px 40px;background:var(--ground);color:var(--ink);font:1rem/1.5 -apple-system,BlinkMacSystemFont,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}
  a{color:var(--green)}
  header a{display:inline-flex;gap:8px;align-items:center;min-height:56px;font-size:1.25rem;font-weight:800;text-decoration:none}
  h1{font-size:1.6rem;line-height:1.2;letter-spacing:-.02em}
  h2{margin:24px 0 12px}
  ul{display:grid;gap:16px;grid-template-columns:repeat(auto-fill,minmax(140px,1fr));padding:0;list-style:none}
  .card{display:grid;overflow:hidden;border:1px solid var(--line);border-radius:16px;background:var(--paper);color:inherit;text-decoration:none}
  .card img{width:100%;aspect-ratio:4/3;object-fit:cover;background:var(--line)}
  .card .cover{aspect-ratio:2/1;max-height:280px}
  .card div{display:grid;gap:12px;padding:20px;align-content:start}
  li .card{height:100%;align-content:start}
  li .card div{gap:4px;padding:12px}
  .demo{margin-bottom:12px;font-size:.875rem}
  .price>*{margin-right:6px}
  .price b{font-size:1.75rem;letter-spacing:-.02em}
  .soft,s{color:var(--soft)}
  .hot{color:var(--coral);font-weight:700}
  .prose h2{margin:12px 0 0;font-size:1.2rem}
  .prose ul{display:block;padding-left:20px;list-style:disc}
  .prose li+li{margin-top:8px}
  .text{white-space:pre-line}
  .go{padding:14px 24px;border-radius:16px;background:var(--green);color:var(--on);font-weight:700;text-align:center;text-decoration:none}
  @media(min-width:800px){h1{font-size:2rem}ul{grid-template-columns:repeat(3,1fr)}.wide{grid-template-columns:1.1fr 1fr}.wide img{min-height:100%}article.card div{padding:32px}.go{justify-self:start}}
</style>`;

const PREVIEW_SIZE = { width: 800, height: 420 };
const KEPT_PREVIEWS = 200;

export const previewUrl = (pageUrl: string) => `${pageUrl}/preview.jpg`;

/** Makes the JPEG that a chat app shows of a stored picture, and keeps the latest ones. */
export function createPreviews(files: FileStore) {
  const kept = new Map<string, Buffer>();

  return async (key: string) => {
    const known = kept.get(key);
    if (known) return known;
    const picture = await readPicture(files, key);
    if (!picture) return undefined;
    const preview = await sharp(picture)
      .resize(PREVIEW_SIZE)
      .flatten({ background: 'white' })
      .jpeg({ quality: 72 })
      .toBuffer();
    kept.set(key, preview);
    const [oldest = ''] = kept.keys();
    if (kept.size > KEPT_PREVIEWS) kept.delete(oldest);
    return preview;
  };
}
