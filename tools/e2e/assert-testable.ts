import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig, requestPasswordReset, signInWithEmail } from '@synchronia/domain';
import { apiClient, type ApiClient, awaitMail, runCommand, signUp } from '@synchronia/testing';
import { SetupError } from '../bootstrap/workspace.mjs';
import { budgetedScripts, type ServerUnderTest, testTilesAt } from './launch-cypress';

const SIGN_INS_PAST_THE_LIMIT = 11;

function demand(isMet: unknown, advice: string): asserts isMet {
  if (!isMet) throw new SetupError(advice);
}

/** Says in one line what a running server lacks, where the specs would each fail in their own way. */
export async function assertTestable(server: ServerUnderTest) {
  const api = apiClient(server.baseUrl);
  await assertSettings(api);
  await assertSameBuild(server);
  await assertNoRateLimit(api);
  for (const { login } of await signUp(api, 1)) {
    await assertOutbox(api, server, login.email);
    await assertDatabase(server, login.email);
  }
}

async function assertSettings({ baseUrl, call }: ApiClient) {
  const { answer: config } = await call(getConfig, {});
  demand(config?.identity, `No Synchronia server answers at ${baseUrl}.`);
  demand(config.identity.provider === 'built-in', 'Start the server without FIREBASE_ settings.');
  demand(config.demo, 'Start the server with DEMO=1, on a database that holds the demo.');
  demand(
    !config.tiles || config.tiles.url === testTilesAt(baseUrl),
    'Start the server with MAP_TILE_URL=none: no spec may ask a real tile server.',
  );
}

async function assertSameBuild({ baseUrl, folder }: ServerUnderTest) {
  for (const script of Object.values(budgetedScripts(folder)).flat()) {
    const { ok } = await fetch(`${baseUrl}/${script}`, { method: 'HEAD' });
    demand(
      ok,
      'The server runs another build: restart it from this checkout, or check out its version.',
    );
  }
}

async function assertNoRateLimit({ call }: ApiClient) {
  const body = { email: `${randomUUID()}@example.com`, password: randomUUID() };
  for (let attempt = 0; attempt < SIGN_INS_PAST_THE_LIMIT; attempt++) {
    const { outcome } = await call(signInWithEmail, { body });
    demand(!outcome.startsWith('429'), 'Start the server with RATE_LIMIT=off.');
  }
}

async function assertOutbox({ call }: ApiClient, { settings }: ServerUnderTest, email: string) {
  await call(requestPasswordReset, { body: { email } });
  await awaitMail(settings.DATA_DIR, email).catch(() => {
    throw new SetupError(
      `No mail came to ${join(settings.DATA_DIR, 'outbox')}: set DATA_DIR to the server's own, and start the server without SMTP_URL.`,
    );
  });
}

async function assertDatabase({ folder, settings }: ServerUnderTest, email: string) {
  const advice = "Set DATABASE_URL to the server's own, or unset it if the server has none.";
  // With neither, the command would make a new database.
  demand(settings.DATABASE_URL || existsSync(join(settings.DATA_DIR, 'database')), advice);
  const args = ['users', 'list', email, '--json'];
  const users = await runCommand({ product: folder, settings }, args).catch(() => '');
  demand(users.includes(email), advice);
}
