import { paths } from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import { type Markup, markup } from './markup';

/** A page of plain words, which needs nothing of the web app. */
export const notice = (say: Words, title: string, body: Markup) => markup`<!doctype html>
  <html lang="${say.language}">
  <head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>${title} · ${say.share.siteName}</title>
  <link rel="icon" href="/favicon.svg">
  ${style}
  </head>
  <body>
  <header><a href="${paths.landing}"><img src="/favicon.svg" alt="" width="28" height="28">${say.share.siteName}</a></header>
  <main><article><h1>${title}</h1>${body}</article></main>
  </body>
  </html>`;

/** The app's palette, with the system's font. */
const style = markup`<style>
  :root{--ground:#fbf7f0;--paper:#fff;--ink:#1c1b18;--line:#e8e0d2;--green:#0b5d43;--on:#fff}
  @media(prefers-color-scheme:dark){:root{--ground:#131512;--paper:#1d201c;--ink:#f4f1ea;--line:#32362f;--green:#74d9ac;--on:#131512}}
  *{box-sizing:border-box;margin:0}
  body{max-width:64rem;margin:auto;padding:8px 16px 40px;background:var(--ground);color:var(--ink);font:1rem/1.5 -apple-system,BlinkMacSystemFont,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}
  a{color:var(--green)}
  header a{display:inline-flex;gap:8px;align-items:center;min-height:56px;font-size:1.25rem;font-weight:800;text-decoration:none}
  article{display:grid;gap:12px;padding:20px;border:1px solid var(--line);border-radius:16px;background:var(--paper)}
  h1{font-size:1.6rem;line-height:1.2;letter-spacing:-.02em}
  h2{margin-top:12px;font-size:1.2rem}
  ul{padding-left:20px}
  li+li{margin-top:8px}
  .go{padding:14px 24px;border-radius:16px;background:var(--green);color:var(--on);font-weight:700;text-align:center;text-decoration:none}
  @media(min-width:800px){h1{font-size:2rem}article{padding:32px}.go{justify-self:start}}
</style>`;
