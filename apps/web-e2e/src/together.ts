// Many specs as one, since Cypress takes seconds to load itself again for each.
import { addSpecHooks } from './support/e2e';

/** `bundle-spec.ts` calls it for each spec of the run. */
export function addSpec(name: string, load: () => void) {
  describe(name, () => {
    // As Cypress does between specs. No intercept sees a request that the cache answers.
    before(() =>
      Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
    );
    addSpecHooks();
    load();
  });
}
