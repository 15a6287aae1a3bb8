import { confirmEmail, requestPasswordReset, sendContactMessage } from '@synchronia/domain';
import { eventually, freePort, linkIn } from '@synchronia/testing';
import { doctorLine } from '../../apps/api/src/testing/doctor-line';
import { signUpShopper } from '../../apps/api/src/testing/shoppers';
import { useTestServer } from '../../apps/api/src/testing/test-server';
import { smtpUrl, startMailpit } from './testing/mailpit.js';

const settings = {
  LOG_LEVEL: 'silent',
  MAIL_FROM: 'hello@deals.example',
  CONTACT_EMAIL: 'team@example.com',
};
let port;
let mailpit;
beforeAll(async () => void (settings.SMTP_URL = smtpUrl((port = await freePort()))));
afterEach(() => mailpit?.stop());
const server = useTestServer(settings);

test('mail from while the server was down arrives once when it is back', async () => {
  const { email } = await signUpShopper(server, { username: 'Jumá 🥭' });
  const body = { username: 'Wanjiru', email, message: 'Habari' };
  expect((await server.call(sendContactMessage, { body })).status).toBe(200);

  mailpit = await startMailpit(port);
  for (let round = 0; round < 2; round++) {
    server.advanceClock(10 * 60_000);
    await server.runDueJobs();
  }
  const inbox = await mailpit.inbox();
  expect(inbox.map(({ To }) => To[0].Address).sort()).toEqual([email, 'team@example.com'].sort());
  const { Text, From } = inbox.find(({ To }) => To[0].Address === email);
  expect([From.Address, Text]).toEqual([settings.MAIL_FROM, expect.stringContaining('Jumá 🥭')]);
  const token = linkIn({ text: Text }).hash.slice(1);
  expect((await server.call(confirmEmail, { body: { token } })).status).toBe(200);
});

test('calls answer while the mail server hangs, and their mail follows with no retry', async () => {
  mailpit = await startMailpit(port);
  mailpit.freeze();
  const { email } = await signUpShopper(server);
  expect((await server.call(requestPasswordReset, { body: { email } })).status).toBe(200);
  mailpit.thaw();
  await eventually(async () => expect(await mailpit.inbox()).toHaveLength(2));
});

test('the doctor tries the login, and sends nothing', async () => {
  mailpit = await startMailpit(port);
  expect(await doctorLine('Mail', settings)).toMatch(/^ok .*accepts the login/);
  expect(await doctorLine('Mail', { SMTP_URL: smtpUrl(port, 'hush') })).toMatch(/^fail .*535/);
  expect(await mailpit.inbox()).toEqual([]);
});
