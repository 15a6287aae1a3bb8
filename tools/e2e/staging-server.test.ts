import {
  bundleServer,
  freePort,
  installEmbedded,
  runCommand,
  startServer,
  urlOf,
} from '@synchronia/testing';
import { assertTestable, signInOperator, stagingServer } from './staging-server';

const URL = 'http://127.0.0.1:3000';
const TOKEN = { OPERATOR_TOKEN: 'token' };

test('a bad address and a missing token are each named', () => {
  for (const url of ['', '127.0.0.1:3000', `${URL}/home`]) {
    expect(() => stagingServer(url, TOKEN, true)).toThrow('--base-url');
  }
  expect(() => stagingServer(URL, {}, true)).toThrow('Set OPERATOR_TOKEN');
  expect(stagingServer(`${URL}/`, TOKEN, false)).toEqual({ baseUrl: URL, operatorToken: 'token' });
});

test("the third party's Cypress runs only where there is nothing but loopback", () => {
  const env = { ...TOKEN, CYPRESS_THIRD_PARTY: '1' };
  expect(() => stagingServer(URL, env, false)).toThrow('only loopback');
  expect(stagingServer(URL, env, true).baseUrl).toBe(URL);
});

test('a run does not start on a server that was not set up for it, or with a bad token', async () => {
  const port = await freePort();
  const baseUrl = urlOf(port);
  const { product, settings } = await installEmbedded(await bundleServer());
  const site = { product, settings: { ...settings, PORT: String(port), DEMO: '1' } };
  const server = await startServer(site, port);
  try {
    const { url } = JSON.parse(await runCommand(site, ['operators', 'invite', 'QA', '--json']));
    const operatorToken = await signInOperator(url);
    await expect(signInOperator(url)).rejects.toThrow('It works once');
    await expect(assertTestable({ baseUrl, operatorToken })).rejects.toThrow(
      `TEST_RUNS=${baseUrl}`,
    );
    await expect(assertTestable({ baseUrl, operatorToken: 'old' })).rejects.toThrow(
      'sign in again',
    );
  } finally {
    await server.stop();
  }
}, 120_000);
