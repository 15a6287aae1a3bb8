import { type ComponentType, lazy, memo, Suspense } from 'react';

const INTERACTIONS = ['scroll', 'pointermove', 'pointerdown', 'keydown', 'focusin'];

let released: Promise<unknown> = Promise.resolve();

/** Call it before hydrating. Until the visitor does anything, no island's code is fetched. */
export function holdIslandsUntilInteraction() {
  // React drops an event in a part that is still waiting. `Form` acts on this mark once it is there.
  addEventListener(
    'submit',
    ({ target }) => (target as Element).setAttribute('data-submitted', ''),
    true,
  );
  // They may have scrolled or begun to type while this script was on its way.
  if (scrollY > 0 || document.activeElement !== document.body) return;
  released = new Promise((resolve) => {
    for (const name of INTERACTIONS) addEventListener(name, resolve, { once: true, capture: true });
  });
}

/**
 * A part of the landing page whose markup from the server stands until its code has loaded. It takes
 * no props, because React discards that markup when a waiting part is rendered again.
 */
export function island(load: () => Promise<{ default: ComponentType }>) {
  const Part = lazy(() => released.then(load));
  return memo(function Island() {
    return (
      <Suspense>
        <Part />
      </Suspense>
    );
  });
}
