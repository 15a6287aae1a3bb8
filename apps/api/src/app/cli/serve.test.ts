import { once } from 'node:events';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { getAccount } from '@synchronia/domain';
import { eventually, freePort, killProcesses, scratchFolder } from '@synchronia/testing';
import { runSynchronia, startServerProcess } from '../../testing/command-line';
import { signUpShopper } from '../../testing/shoppers';
import { testEnvironment } from '../../testing/test-environment';

afterAll(killProcesses);

describe('a running server', () => {
  let server;
  beforeAll(
    async () =>
      void (server = await startServerProcess(await testEnvironment({}, { isMigrated: false }))),
  );

  test('says where it is, and where its mail goes', () => {
    expect(server.output.stdout).toBe(`Synchronia is ready at ${server.url}\n`);
    expect(server.output.stderr).toContain(join(server.env.DATA_DIR, 'outbox'));
  });

  test('makes a second one on its port stop with one line', async () => {
    expect(await runSynchronia(server.env, ['serve'])).toEqual({
      exitCode: 1,
      stdout: '',
      stderr: `Port ${server.env.PORT} is in use. Stop what is using it, or set PORT to another.\n`,
    });
  });

  if (!process.env.TEST_POSTGRES_URL) {
    test('makes a second one on its data folder stop with one line', async () => {
      const second = await runSynchronia({ ...server.env, PORT: await freePort() }, ['serve']);
      expect(second).toEqual({
        exitCode: 1,
        stdout: '',
        stderr: expect.stringMatching(/^The data folder \S+ is locked by another .*\n$/),
      });
    });
  }

  test('keeps its secret from other users', () => {
    expect(statSync(join(server.env.DATA_DIR, 'auth-secret')).mode & 0o777).toBe(0o600);
  });

  test('starts again after kill -9, with every write that it acknowledged', async () => {
    const { uid, token } = await signUpShopper(server, { username: 'Achieng' });
    await server.stop('SIGKILL');
    server = await startServerProcess(server.env);
    const account = await server.call(getAccount, { params: { uid } }, token);
    expect(account.body).toMatchObject({ uid, username: 'Achieng' });
  });

  test('on SIGTERM it takes no new connection, answers what is under way, and exits', async () => {
    const body = JSON.stringify({
      name: 'Akinyi',
      email: 'a@example.com',
      password: 'jua kali 7291',
    });
    const slow = request(`${server.url}/api/auth/sign-up/email`, {
      method: 'POST',
      agent: new Agent({ keepAlive: true }),
      headers: { 'content-type': 'application/json', expect: '100-continue' },
    });
    await once(slow, 'continue');
    const stopped = server.stop();
    await eventually(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow());

    const [answer] = await once(slow.end(body), 'response');
    expect(answer.resume().statusCode).toBe(200);
    expect((await stopped).exitCode).toBe(0);
    expect(existsSync(join(server.env.DATA_DIR, 'control/socket'))).toBe(false);
  });
});

test('a bad setting in .env stops the start with one line that names it', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), 'RATE_LIMIT=maybe\n');
  expect(await runSynchronia({}, ['serve'], { cwd })).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: 'The setting RATE_LIMIT must be one of on, off.\n',
  });
});

test('help goes to stdout and opens nothing, whatever the settings', async () => {
  const cwd = scratchFolder();
  const help = await runSynchronia({ PORT: 'bad' }, ['--help'], { cwd });
  expect(help).toEqual({ exitCode: 0, stdout: expect.stringContaining('serve'), stderr: '' });
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});
