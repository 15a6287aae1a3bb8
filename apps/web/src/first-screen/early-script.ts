// The one inline script of a page that the server draws. It stands in for the app until that has
// taken over, and starts the app only once the first picture is on the screen.

/** Written in by build/build-renderer.ts. */
declare const BUILD: { likePath: string; supported: string };

const PICTURE_WAIT_MS = 2000;

const { user: userId, modules = '' } = document.currentScript?.dataset ?? {};
const marks = document.documentElement.dataset;

/** The last button that was pressed, other than a heart. */
let pressed: HTMLElement | undefined;

const early: NonNullable<Window['early']> = {
  likes: new Map(),
  sending: Promise.resolve(),
  stop() {
    removeEventListener('click', onClick, true);
    delete marks.waiting;
    const button = pressed;
    pressed = undefined;
    button?.removeAttribute('data-pressed');
    // Outside React's commit, where a press cannot yet wake the part that it lands in.
    setTimeout(() => button?.click());
  },
};

/** Sent at once, since the next tap may leave the page. The app repeats it, and tells of a failure. */
function like(heart: HTMLElement, dealId: string) {
  const isLike = heart.getAttribute('aria-pressed') !== 'true';
  heart.setAttribute('aria-pressed', String(isLike));
  early.likes.set(dealId, isLike);
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ dealId, userId, isLike }),
    keepalive: true,
  };
  early.sending = early.sending.then(() => fetch(BUILD.likePath, request)).catch(() => undefined);
}

function onClick(event: MouseEvent) {
  const button = (event.target as Element).closest('button');
  if (!button) return;
  event.stopPropagation();
  if (button.dataset.like) return like(button, button.dataset.like);
  if (early.hasFailed) return location.reload();
  pressed?.removeAttribute('data-pressed');
  pressed = button;
  button.setAttribute('data-pressed', '');
}

const add = (tag: 'link' | 'script', properties: object) =>
  document.head.append(Object.assign(document.createElement(tag), { crossOrigin: '' }, properties));

const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A tab that is out of sight paints nothing.
    setTimeout(resolve, 200);
  });

async function start() {
  const picture = document.querySelector<HTMLImageElement>('img[fetchpriority=high]');
  await new Promise((resolve) => {
    if (!picture || picture.complete) return resolve(null);
    for (const name of ['load', 'error']) picture.addEventListener(name, resolve);
    setTimeout(resolve, PICTURE_WAIT_MS);
  });
  // Cached files all arrive at once, and would hold back the frame that shows the picture.
  await afterPaint();
  const files = modules.split(' ');
  for (const href of files) add('link', { rel: 'modulepreload', href });
  // Running the modules holds the processor for most of a second, also when they are cached.
  await afterPaint();
  add('script', { type: 'module', src: files[0], onerror: () => (early.hasFailed = true) });
}

// In an older browser the app would break a page that can be read as it is.
if (CSS.supports(BUILD.supported)) {
  window.early = early;
  marks.waiting = 'unscrolled';
  addEventListener('scroll', () => (marks.waiting &&= 'scrolled'), { once: true });
  addEventListener('click', onClick, true);
  addEventListener('DOMContentLoaded', start);
}

export {};
