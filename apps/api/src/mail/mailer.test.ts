import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { pino } from 'pino';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { readSettings } from '../settings/settings';
import { freePort } from '../testing/free-port.js';
import { mailTo } from '../testing/outbox';
import { scratchFolder } from '../testing/test-environment';
import { createMailer } from './mailer';

const mail = { to: 'juma@example.com', subject: 'Karibu 🥭', text: 'Habari, Jumá\n' };
const mailerFor = (env) => createMailer(readSettings(env), pino({ level: 'silent' }));

test('with SMTP_URL, mail is delivered with its login and from MAIL_FROM', async () => {
  const received = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) => done(null, { user: `${username} ${password}` }),
    async onData(stream, { user }, done) {
      received.push({ user, ...(await PostalMime.parse(await buffer(stream))) });
      done();
    },
  });
  const port = await freePort();
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  const env = {
    SMTP_URL: `smtp://deals:p%40ss@127.0.0.1:${port}`,
    MAIL_FROM: 'hello@deals.example',
  };
  await mailerFor(env)
    .send(mail)
    .finally(() => smtp.close());
  expect(received).toMatchObject([
    { ...mail, user: 'deals p@ss', from: { address: env.MAIL_FROM }, to: [{ address: mail.to }] },
  ]);
});

test('a line break in a subject adds no header', async () => {
  const env = { DATA_DIR: scratchFolder() };
  await mailerFor(env).send({ ...mail, subject: 'Hello\r\nCc: other@example.com' });
  const [written] = await mailTo({ env }, mail.to);
  expect(written.text).toBe(mail.text);
  expect(written.cc).toBeUndefined();
});
