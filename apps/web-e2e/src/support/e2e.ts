import { configure } from '@testing-library/cypress';
import '@testing-library/cypress/add-commands';
import { emulateScheme } from './accessibility';
import './account-commands';
import './api-commands';
import './deal-commands';
import './operator-commands';
import './position-commands';

// Left alone, it prints the whole page and lists its roles for each retry of a query. A failure has
// its screenshot. The library's types omit the second option.
const briefErrors = {
  getElementError: (message: string | null) => new Error(message ?? undefined),
  _disableExpensiveErrorDiagnostics: true,
};
configure(briefErrors);

// A worker would answer requests that specs intercept. tools/offline tests the app with it.
Cypress.on('window:before:load', (window) => {
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker');
});

// Cypress marks the next page as one to prepare with a cookie, which Chromium stores in the
// background. The page's request can overtake it, unless a read waits for the write.
Cypress.on('window:before:unload', () => void window.top?.document.cookie);

// A page from the server shows before the app has taken it over, and a spec means the app.
const takenOver = (window: Cypress.AUTWindow) =>
  new Promise<Cypress.AUTWindow>((resolve) => {
    const check = () =>
      window.document.documentElement.hasAttribute('data-waiting')
        ? setTimeout(check, 10)
        : resolve(window);
    check();
  });
Cypress.Commands.overwrite('visit', (visit, ...args) => visit(...args).then(takenOver));
Cypress.Commands.overwrite('reload', (reload, ...args) => reload(...args).then(takenOver));

let logged: string[] = [];
let allowed: RegExp[] = [];

// Cypress itself fails a test on an uncaught error or rejection.
Cypress.on('window:before:load', ({ console }) => {
  const { error } = console;
  console.error = (...parts: unknown[]) => {
    logged.push(parts.map(String).join(' '));
    error(...parts);
  };
});

Cypress.Commands.add('allowConsoleError', (pattern) => void allowed.push(pattern));

/** A hook that fails skips the rest of its suite, so specs that run together each get their own. */
export function addSpecHooks() {
  before(() => void cy.task('startSpec', null, { log: false }));
  if (Cypress.isBrowser({ family: 'chromium' })) after(() => emulateScheme(null));

  afterEach(() => {
    const unexpected = logged.filter((line) => !allowed.some((pattern) => pattern.test(line)));
    logged = [];
    allowed = [];
    if (unexpected.length) throw new Error(`The page logged errors:\n${unexpected.join('\n')}`);
  });
}

if (Cypress.config('supportFile')) addSpecHooks();
