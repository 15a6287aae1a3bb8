import { httpRequest } from '@synchronia/domain';
import { PictureAway } from '../platform/files/fetch-picture';
import { buildApp, drain } from '../app/http/build-app';
import { schemasOf } from '../app/http/parse-input';
import { scheduledJobs } from '../app/scheduled-jobs';
import { createScheduler } from '../platform/scheduler';
import { openServices } from '../app/open-services';
import { readSettings } from '../app/settings/settings';
import { keepLog } from './kept-log';
import { plainRequest } from './plain-request';
import { closeSockets } from './sockets';
import { testEnvironment } from './test-environment';

/** The real app on a real socket and database. Only its clock can be moved. */
export async function startTestServer(overrides = {}, { webBuildDir, backOfficeBuildDir } = {}) {
  const env = await testEnvironment(overrides);
  let offsetMs = 0;
  const log = keepLog(env);
  const clock = () => new Date(Date.now() + offsetMs);
  const services = await openServices(readSettings(log?.env ?? env), clock, log);
  // No test may reach for another host. One about pictures or pushes puts in its own.
  services.fetchPicture = () => Promise.reject(new PictureAway('is not fetched in a test'));
  const { accepts } = services.push;
  services.push = {
    accepts: (endpoint) => endpoint.startsWith('https://push.invalid/') || accepts(endpoint),
    post: async () => ({ outcome: 'away', reason: 'nothing is pushed in a test' }),
  };
  const app = await buildApp(services, webBuildDir, backOfficeBuildDir);
  const url = await app.listen({ port: services.settings.port, host: '127.0.0.1' });

  const scheduler = createScheduler(services, scheduledJobs(services));
  await scheduler.hearWakeUps();
  return {
    env,
    url,
    services,
    db: services.store.db,
    advanceClock: (ms) => void (offsetMs += ms),
    runDueJobs: scheduler.runDueJobs,
    runJob: scheduler.runJob,
    call: (contract, request = {}, token = undefined) => call(url, contract, request, token),
    async stop() {
      await scheduler.stop();
      await drain(app);
      await services.close();
      log?.end();
    },
  };
}

/** One server for the tests of a file or a `describe`. */
export function useTestServer(overrides = {}, builds = {}) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(overrides, builds)));
  afterEach(closeSockets);
  afterAll(() => server.stop?.());
  return server;
}

/** Makes a call as a plain client would, and holds every 200 to the contract's answer schema. */
export async function call(baseUrl, contract, request = {}, token = undefined) {
  const { method, url, body, idempotencyKey } = httpRequest(contract, request);
  const reply = await plainRequest(baseUrl + url, {
    method,
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: request.file ?? JSON.stringify(body),
  });
  if (reply.status < 300)
    (await schemasOf(contract)).answer.validateSync(reply.body, { strict: true });
  return reply;
}
