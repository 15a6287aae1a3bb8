import { TestEnvironment } from 'jest-environment-jsdom';

const FROM_NODE = [
  ...[
    'fetch',
    'Request',
    'Response',
    'Headers',
    'URL',
    'URLSearchParams',
    'AbortController',
    'AbortSignal',
  ],
  ...['TextEncoder', 'TextDecoder', 'setImmediate', 'clearImmediate', 'structuredClone'],
];

/** jsdom, with Node's `fetch`, and stand-ins for what needs a layout: all of a page is in view. */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    const nothing = () => undefined;
    Object.assign(this.global, {
      scrollTo: nothing,
      ResizeObserver: class {
        observe = nothing;
        unobserve = nothing;
        disconnect = nothing;
      },
      IntersectionObserver: class {
        constructor(report) {
          this.observe = (target) =>
            report([
              { target, isIntersecting: true, boundingClientRect: target.getBoundingClientRect() },
            ]);
        }
        unobserve = nothing;
        disconnect = nothing;
      },
    });
  }
}
