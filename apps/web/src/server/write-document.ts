import { createHash } from 'node:crypto';
import type { FirstScreen, Language } from '@synchronia/domain';
import { SCREEN_ID } from '../first-screen/handed-screen';

/** Written in by build/build-renderer.ts. */
declare const BUILD: {
  /** What the page's `head` always holds, and its scripts, the entry first. */
  pages: Record<'landing' | 'app', { head: string; modules: string[] }>;
  /** What a page that cannot do without its scripts says when they do not run. */
  notices: string;
  earlyScript: string;
  carouselStyles: string;
};

export const scriptHash = `sha256-${createHash('sha256').update(BUILD.earlyScript).digest('base64')}`;

// Until the app takes over, what is off the screen is not laid out, and its pictures wait. A scroll
// ends that sooner, or what was passed over would later change its height, and move the page.
// A button whose press is kept for the app is dimmed.
const WHILE_WAITING =
  '[data-waiting=unscrolled] :is(article~article,section~section,footer){content-visibility:auto;contain-intrinsic-size:0 480px}[data-pressed]{opacity:.5}';

// React puts one before the markup for each picture that is not lazy.
const PRELOADS = /<link rel="preload".*?>/g;
const MOST_DEVICE_PIXELS = 3;

/** A script's text knows no entities, so `<` is written as JSON's own escape. */
const asScriptText = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

interface Parts {
  isLanding: boolean;
  language: Language;
  head: string;
  markup: string;
  /** As style elements. */
  styles: string;
  screen: FirstScreen;
}

export function writeDocument({ isLanding, language, head, markup, styles, screen }: Parts) {
  const firstPicture = markup
    .match(PRELOADS)
    ?.find((link) => link.includes('fetchPriority="high"'));
  const built = BUILD.pages[isLanding ? 'landing' : 'app'];
  const user = screen.shopper
    ? ` data-user="${encodeURIComponent(screen.shopper.account._id)}"`
    : '';
  const html = [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    // These two first: the picture is asked for with the first packet, and a chat app reads little.
    firstPicture,
    head,
    built.head,
    `<script data-modules="${built.modules.join(' ')}"${user}>${BUILD.earlyScript}</script>`,
    markup.includes('class="swiper') && `<style>${BUILD.carouselStyles}</style>`,
    styles,
    `<style>${WHILE_WAITING}</style>`,
    '</head><body>',
    screen.shopper && BUILD.notices,
    `<div id="root">${markup.replace(PRELOADS, '')}</div>`,
    `<script type="application/json" id="${SCREEN_ID}">${asScriptText(screen)}</script>`,
    '</body></html>',
  ]
    .filter(Boolean)
    .join('');
  return { html, pictureUrl: fileForPhones(firstPicture) };
}

/** The smallest file that a preload offers, if that also serves the densest screen of a phone. */
function fileForPhones(preload = '') {
  const [, url, width] = /imageSrcSet="([\w:/.%-]+) (\d+)w/.exec(preload) ?? [];
  const [, drawnWidth] = /imageSizes="[^"]*?(\d+)px"/.exec(preload) ?? [];
  return Number(drawnWidth) * MOST_DEVICE_PIXELS <= Number(width) ? url : undefined;
}
