import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { freePort, scratchFolder } from '@synchronia/testing';
import { pino } from 'pino';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { readSettings } from '../../app/settings/settings';
import { mailTo } from '../../testing/outbox';
import { ownCertificate } from '../../testing/own-certificate.js';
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

/** 0.0.0.0 reaches the test's own server on loopback, by a name that does not say so. */
async function sendAfar(options, toUrl = (address) => `smtp://${address}`) {
  const logins = [];
  const smtp = new SMTPServer({
    ...{ disableReverseLookup: true, allowInsecureAuth: true, ...options },
    onAuth({ username }, { secure }, done) {
      logins.push({ secure });
      done(null, { user: username });
    },
  });
  await once(smtp.on('error', () => undefined).listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = toUrl(`deals:secret@0.0.0.0:${smtp.server.address().port}`);
  const error = await mailerFor({ SMTP_URL })
    .send(mail)
    .catch(({ message }) => message);
  smtp.close();
  return { logins, error };
}

test('a server elsewhere that offers no TLS gets no password, unless the URL allows that', async () => {
  const plain = { disabledCommands: ['STARTTLS'] };
  expect(await sendAfar(plain)).toEqual({ logins: [], error: expect.stringContaining('STARTTLS') });
  expect(await sendAfar(plain, (address) => `smtp://${address}?requireTLS=false`)).toEqual({
    logins: [{ secure: false }],
  });
});

test.each(['smtp', 'smtps'])(
  'with %s, the password goes only to a trusted certificate',
  async (scheme) => {
    const pem = ownCertificate();
    const options = { key: pem, cert: pem, secure: scheme === 'smtps' };
    expect(await sendAfar(options, (address) => `${scheme}://${address}`)).toEqual({
      logins: [],
      error: expect.stringContaining('certificate'),
    });
    const trusting = (address) => `${scheme}://${address}?tls.rejectUnauthorized=false`;
    expect(await sendAfar(options, trusting)).toEqual({ logins: [{ secure: true }] });
  },
);

test('a stop does not wait out a server that never replies to a message', async () => {
  const smtp = new SMTPServer({
    ...{ authOptional: true, disabledCommands: ['STARTTLS'], disableReverseLookup: true },
    onData: (stream) => stream.resume().on('end', () => mailer.hangUp()),
  });
  await once(smtp.on('error', () => undefined).listen(0, '127.0.0.1'), 'listening');
  const mailer = mailerFor({ SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
  await expect(mailer.send(mail).finally(() => smtp.close())).rejects.toThrow('closed');
});

test('a line break in a subject adds no header', async () => {
  const env = { DATA_DIR: scratchFolder() };
  await mailerFor(env).send({ ...mail, subject: 'Hello\r\nCc: other@example.com' });
  const [written] = await mailTo({ env }, mail.to);
  expect(written.text).toBe(mail.text);
  expect(written.cc).toBeUndefined();
});
