import { confirmEmail, requestPasswordReset } from '@synchronia/domain';
import { eventually, killProcesses } from '@synchronia/testing';
import { startServerProcess } from '../../../testing/command-line';
import { signUpShopper } from '../../../testing/shoppers';
import { testEnvironment } from '../../../testing/test-environment';

afterAll(killProcesses);

async function signUpAt(settings) {
  const server = await startServerProcess(
    await testEnvironment({ DATABASE_URL: undefined, ...settings }),
  );
  const { email } = await signUpShopper(server, { isConfirmed: false });
  await server.call(requestPasswordReset, { body: { email } });
  return server;
}

test('a trial with no mail server prints links that work', async () => {
  const server = await signUpAt({});
  await eventually(() => expect(server.output.stdout).toContain('/reset-password#'));
  const [, token] = /\/confirm-email#(\S+)/.exec(server.output.stdout);
  expect((await server.call(confirmEmail, { body: { token } })).status).toBe(200);
  await server.stop();
});

test('a public server prints none', async () => {
  const { stdout, stderr } = await (await signUpAt({ PUBLIC_URL: 'https://deals.example' })).stop();
  expect(stdout + stderr).not.toContain('#');
});
