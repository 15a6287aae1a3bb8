import { parse } from 'node-html-parser';
import { cookiesOf } from './scene';

/** Fetches a page as a reader with no browser would. */
export async function openPage(server, path, headers = {}) {
  const response = await fetch(server.url + path, { headers });
  const source = await response.text();
  const page = parse(source);
  const json = (selector) => JSON.parse(page.querySelector(selector)?.rawText ?? 'null');
  return {
    ...{ status: response.status, header: (name) => response.headers.get(name), source, page },
    text: page.querySelector('#root, main')?.text,
    isShell: page.querySelector('#root')?.childNodes.length === 0,
    headlines: page.querySelectorAll('[data-testid=deal-card] h2').map(({ text }) => text),
    meta: (name) => page.querySelector(`meta[property="og:${name}"]`).getAttribute('content'),
    canonical: page.querySelector('link[rel=canonical]')?.getAttribute('href'),
    data: json('script[type="application/ld+json"]'),
    screen: json('#first-screen'),
  };
}

/** The headers of a shopper's browser. */
export const as = (shopper, place) => ({
  cookie: Object.entries(cookiesOf(shopper, place))
    .map((pair) => pair.join('='))
    .join('; '),
});
