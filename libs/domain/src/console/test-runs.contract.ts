import { defineContract } from '../contracts/contract';

const schemas = () => import('./test-runs.schemas');

// Each answers 404 with `test-runs-off` unless the server has the setting `TEST_RUNS`.
const forOperators = { access: 'operator', feature: 'backoffice' } as const;

export const openTestRun = defineContract({
  method: 'PUT',
  path: '/api/v1/ops/test-runs/{id}',
  ...forOperators,
  summary: 'Opens a test run, or keeps it for another two hours, and lists its businesses.',
  schemas: async () => (await schemas()).openTestRun,
});

export const takeTestSpot = defineContract({
  method: 'POST',
  path: '/api/v1/ops/test-runs/{id}/spots',
  ...forOperators,
  summary: 'Lends a test run a place with no business near it. 409: `no-free-spot`.',
  schemas: async () => (await schemas()).takeTestSpot,
});

export const inviteTestOperator = defineContract({
  method: 'POST',
  path: '/api/v1/ops/test-runs/{id}/operator-link',
  ...forOperators,
  summary: "A link into the console, for an operator who goes with the test run's end.",
  schemas: async () => (await schemas()).inviteTestOperator,
});

export const listTestMail = defineContract({
  method: 'GET',
  path: '/api/v1/ops/test-runs/{id}/mail',
  ...forOperators,
  summary: "The mail to one address at a test run's own domain, newest first.",
  schemas: async () => (await schemas()).listTestMail,
});

export const readTestLog = defineContract({
  method: 'GET',
  path: '/api/v1/ops/test-runs/{id}/log',
  ...forOperators,
  summary: 'The latest lines in the log of the server that answers.',
  schemas: async () => (await schemas()).readTestLog,
});

export const endTestRun = defineContract({
  method: 'DELETE',
  path: '/api/v1/ops/test-runs/{id}',
  ...forOperators,
  summary: "Deletes a test run's accounts, businesses and mail for good. Harmless to repeat.",
  schemas: async () => (await schemas()).endTestRun,
});
