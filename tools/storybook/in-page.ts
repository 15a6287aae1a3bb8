// These run in the story's page, to which each is sent as text: none may use anything outside itself.
import type Axe from 'axe-core';

export interface Globals {
  language: 'en' | 'sw';
  scheme: 'light' | 'dark';
}

declare const axe: typeof Axe;
declare const shortTimers: Set<number>;
declare const __STORYBOOK_ADDONS_CHANNEL__: {
  emit(event: string, detail: object): void;
  once(event: string, listener: (detail: { status: string }) => void): void;
};

/** Switches off what only a person at the browser would see, which costs much at every story. */
export function dropDebugAids() {
  // React names each component's work for the debugger and the profiler, where it finds these.
  Object.assign(console, { createTask: undefined, timeStamp: undefined });
  // Storybook writes each story into the address bar.
  history.replaceState = () => undefined;
}

/** Storybook's hidden spinners and help texts have more nodes than most stories, and axe visits each. */
export function dropPlaceholders() {
  for (const placeholder of document.querySelectorAll('.sb-wrapper:not(.sb-errordisplay)'))
    placeholder.replaceChildren();
}

/** A transition, a debounce or a lazy part waits on such a timer, and is not done until it fires. */
export function trackShortTimers() {
  const SHORT_MS = 350;
  const pending = new Set<number>();
  const [set, clear] = [window.setTimeout, window.clearTimeout];
  Object.assign(window, {
    shortTimers: pending,
    setTimeout(run: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]) {
      const id: number = set(() => (pending.delete(id), run(...args)), delayMs);
      if (delayMs <= SHORT_MS) pending.add(id);
      return id;
    },
    clearTimeout: (id: number) => (pending.delete(id), clear(id)),
  });
}

/** Sends an event over Storybook's channel, and resolves to whether the story then drew well. */
export async function draw({ event, detail }: { event: string; detail: object }) {
  const { status } = await new Promise<{ status: string }>((resolve) => {
    __STORYBOOK_ADDONS_CHANNEL__.once('storyFinished', resolve);
    __STORYBOOK_ADDONS_CHANNEL__.emit(event, detail);
  });
  return status === 'success';
}

/** Resolves once a frame has gone by with nothing changed and nothing on its way. */
export async function settle() {
  let hasChanged = true;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  const isLoading = (image: HTMLImageElement) => image.loading !== 'lazy' && !image.complete;
  while (hasChanged || shortTimers.size || [...document.images].some(isLoading)) {
    hasChanged = false;
    await new Promise(requestAnimationFrame);
    // After whatever that frame has set off, React's own tasks included.
    await new Promise((resolve) => requestIdleCallback(resolve));
  }
  observer.disconnect();
}

/** What is wrong with the story that is shown, and what it says of itself. */
export async function examine() {
  const stage = document.getElementById('stage');
  const faults: string[] = [];

  const parts = [...document.querySelectorAll('#stage *, [role=dialog]')];
  const isDrawn = parts.some((part) => {
    const { width, height } = part.getBoundingClientRect();
    return width > 0 && height > 0;
  });
  if (isDrawn === stage?.hasAttribute('data-blank'))
    faults.push(isDrawn ? 'It draws something, though marked isBlank' : 'It draws nothing');

  for (const box of [document.documentElement, ...document.querySelectorAll('[role=dialog]')]) {
    const excessPx = box.scrollWidth - box.clientWidth;
    if (excessPx > 0) faults.push(`It overflows sideways by ${excessPx} px`);
  }

  // These ask of a whole page what one component cannot give.
  const ofPage = ['region', 'landmark-one-main', 'page-has-heading-one', 'bypass'];
  const { violations } = await axe.run(document.body, {
    rules: {
      'target-size': { enabled: true },
      ...Object.fromEntries(ofPage.map((id) => [id, { enabled: false }])),
    },
    resultTypes: ['violations'],
    preload: false,
    iframes: false,
  });
  for (const { id, nodes } of violations)
    faults.push(...nodes.map(({ html, failureSummary }) => `axe ${id}: ${html} ${failureSummary}`));

  return {
    faults,
    expectedError: stage?.dataset['expectedError'],
    language: document.documentElement.lang,
    scheme: getComputedStyle(document.documentElement).colorScheme,
  };
}
