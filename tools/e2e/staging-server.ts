// A server that is already running, and of which the run has only the address and a token.
import { randomBytes, randomUUID } from 'node:crypto';
import { endTestRun, getConfig, signInWithEmail, startStaffSession } from '@synchronia/domain';
import { apiClient, type ApiClient } from '@synchronia/testing';
import { SetupError } from '../bootstrap/workspace.mjs';
import { budgetedScripts, testTilesAt } from './launch-cypress';
import { hasOnlyLoopback } from './loopback-only';

const SIGN_INS_PAST_THE_LIMIT = 11;

export interface StagingServer {
  baseUrl: string;
  operatorToken: string;
}

function demand(isMet: unknown, advice: string): asserts isMet {
  if (!isMet) throw new SetupError(advice);
}

export function stagingServer(url: string, env = process.env, isCutOff = hasOnlyLoopback()) {
  demand(
    /^https?:\/\/[^/?#]+\/?$/.test(url) && URL.canParse(url),
    '--base-url needs an address with no path, such as https://staging.example.',
  );
  demand(
    env.OPERATOR_TOKEN,
    "Set OPERATOR_TOKEN. `npm run -s e2e -- --sign-in LINK` prints one for an operator's link.",
  );
  demand(
    env.CYPRESS_THIRD_PARTY !== '1' || isCutOff,
    "The third party's Cypress may have only loopback: start the server and this run inside one `unshare --net`.",
  );
  return { baseUrl: new URL(url).origin, operatorToken: env.OPERATOR_TOKEN };
}

/** Uses up a link from `synchronia operators invite`, and resolves to its session's token. */
export async function signInOperator(link: string) {
  demand(URL.canParse(link), '--sign-in needs the whole link, in quotes.');
  const { origin, hash } = new URL(link);
  const body = { token: hash.slice(1) };
  const { answer, outcome } = await apiClient(origin).call(startStaffSession, { body });
  demand(answer, `The link did not open (${outcome}). It works once: ask for another.`);
  demand(answer.role === 'operator', "That was a business's link. Ask for an operator's.");
  return answer.token;
}

/** Says in one line what the server lacks, where the specs would each fail in their own way. */
export async function assertTestable({ baseUrl, operatorToken }: StagingServer) {
  const api = apiClient(baseUrl);
  await assertSettings(api);
  // Ending a run that never was changes nothing.
  const params = { id: randomBytes(8).toString('hex') };
  const { outcome } = await api.call(endTestRun, { params }, operatorToken);
  demand(outcome !== '404 test-runs-off', `Start the server with TEST_RUNS=${baseUrl}.`);
  demand(
    outcome === '200',
    `The server refused OPERATOR_TOKEN (${outcome}). One ends after 12 idle hours: sign in again.`,
  );
  await assertNoRateLimit(api);
}

async function assertSettings({ baseUrl, call }: ApiClient) {
  const { answer: config } = await call(getConfig, {});
  demand(config?.identity, `No Synchronia server answers at ${baseUrl}.`);
  demand(config.identity.provider === 'built-in', 'Start the server without FIREBASE_ settings.');
  demand(config.demo, 'Start the server with DEMO=1, on a database that holds the demo.');
  demand(config.features.includes('backoffice'), 'Start the server with the feature backoffice.');
  demand(
    !config.tiles || config.tiles.url === testTilesAt(baseUrl),
    'Start the server with MAP_TILE_URL=none: no spec may ask a real tile server.',
  );
}

async function assertNoRateLimit({ call }: ApiClient) {
  const body = { email: `${randomUUID()}@example.com`, password: randomUUID() };
  for (let attempt = 0; attempt < SIGN_INS_PAST_THE_LIMIT; attempt++) {
    const { outcome } = await call(signInWithEmail, { body });
    demand(!outcome.startsWith('429'), 'Start the server with RATE_LIMIT=off.');
  }
}

/** `folder` holds a copy of this checkout's build. */
export async function assertSameBuild({ baseUrl }: StagingServer, folder: string) {
  for (const script of Object.values(budgetedScripts(folder)).flat()) {
    const { ok } = await fetch(`${baseUrl}/${script}`, { method: 'HEAD' });
    demand(ok, 'The server runs another build: check out its version, or deploy this one.');
  }
}
