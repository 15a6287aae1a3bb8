import type axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Half a megabyte, which is slow to pass from Node. */
let axeSource = '';

/** Null goes back to the machine's own. Motion is off, so that no colour is judged mid-fade. */
export function emulateScheme(scheme: 'light' | 'dark' | null) {
  const features = scheme && [
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ];
  const params = { features: features ?? [] };
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params,
    }),
  );
}

function expectNoViolations(label: string) {
  cy.window().then({ timeout: 60_000 }, async (window) => {
    await new Promise((resolve) =>
      window.requestAnimationFrame(() => window.requestAnimationFrame(resolve)),
    );
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      runOnly: WCAG_22_AA,
      resultTypes: ['violations'],
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
    expect(found.join('\n'), label).to.equal('');
  });
}

/**
 * The page as it stands passes axe in both schemes at 1440 and 360 px, has one `h1`, and does not
 * scroll sideways at 320 px. `settle` waits for what a change of width draws.
 */
export function expectAccessible(settle: () => void) {
  if (!axeSource) {
    cy.readFile('../../node_modules/axe-core/axe.min.js', { log: false }).then(
      (source: string) => void (axeSource = source),
    );
  }
  cy.window().then((window) => void window.eval(axeSource));
  for (const widthPx of [1440, 360]) {
    cy.viewport(widthPx, 800);
    settle();
    cy.get('h1').should('have.length', 1);
    for (const scheme of ['light', 'dark'] as const) {
      emulateScheme(scheme);
      cy.window().should((window) =>
        expect(window.matchMedia(`(prefers-color-scheme: ${scheme})`).matches).to.equal(true),
      );
      expectNoViolations(`${scheme} at ${widthPx} px`);
    }
  }
  cy.viewport(320, 640);
  cy.get('html').should(([html]) =>
    expect(html?.scrollWidth, 'width of the content').to.equal(html?.clientWidth),
  );
}
