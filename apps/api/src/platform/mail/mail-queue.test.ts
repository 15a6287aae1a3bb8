import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  confirmEmail,
  deleteAccount,
  exportAccount,
  httpRequest,
  requestPasswordReset,
  resetPassword,
  sendConfirmation,
  sendContactMessage,
} from '@synchronia/domain';
import { eventually, linkIn } from '@synchronia/testing';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { allRows } from '../../testing/all-rows';
import { addCrowd } from '../../testing/crowd';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';
import { wordsFor } from '../errors';
import { sendQueuedMail } from './mail-queue';

const MINUTE_MS = 60_000;
const TEAM = 'team@example.com';
const UNKNOWN = 'nobody@example.com';

let [isAway, turnedAway, received] = [true, 0, []];
let refusal, refusedCount, beforeReply;
const smtpError = (responseCode) => Object.assign(new Error('No'), { responseCode });
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onConnect(_, done) {
    if (isAway) turnedAway++;
    done(isAway ? smtpError(421) : undefined);
  },
  onRcptTo({ address }, _, done) {
    if (address !== UNKNOWN || !refusal) return done();
    refusedCount++;
    done(smtpError(refusal));
  },
  async onData(stream, _, done) {
    received.push(await PostalMime.parse(await buffer(stream)));
    await beforeReply?.();
    done();
  },
});
const settings = { LOG_LEVEL: 'silent', CONTACT_EMAIL: TEAM };
beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  settings.SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
});
afterAll(() => void smtp.close());
const server = useTestServer(settings);

beforeEach(async () => {
  [isAway, turnedAway, received] = [true, 0, []];
  [refusal, refusedCount, beforeReply] = [550, 0, undefined];
  await server.db.deleteFrom('queuedMails').execute();
});

const enqueue = (mail) => server.db.insertInto('queuedMails').values(mail).execute();
const queued = () => server.db.selectFrom('queuedMails').selectAll().execute();
const someUser = async () => (await addCrowd(server, 1))[0]._id;
const recipients = () => received.map(({ to }) => to[0].address);

function retryAfter(minutes, services = server.services) {
  server.advanceClock(minutes * MINUTE_MS);
  return sendQueuedMail(services);
}

/** Causes a confirmation, a reset mail in Swahili and a contact mail, whose first tries all fail. */
async function queueThreeMails(profile = {}) {
  const shopper = await signUpShopper(server, { ...profile, isConfirmed: false });
  const { email } = shopper;
  const { method, url, body } = httpRequest(requestPasswordReset, { body: { email } });
  const headers = { 'content-type': 'application/json', 'accept-language': 'sw' };
  const reset = await fetch(server.url + url, { method, headers, body: JSON.stringify(body) });
  const message = { username: 'Wanjiru', email, message: 'Habari' };
  const contact = await server.call(sendContactMessage, { body: message });
  expect([reset.status, contact.status]).toEqual([200, 200]);
  await eventually(() => expect(turnedAway).toBe(3));
  return shopper;
}

test('mail outlasts an outage, in its language, with links that work and were never readable', async () => {
  const shopper = await queueThreeMails();
  const stored = JSON.stringify(await allRows(server.db));
  const { records } = (await shopper.call(exportAccount)).body;
  isAway = false;
  await retryAfter(1);
  await retryAfter(10);

  expect(recipients()).toEqual([shopper.email, shopper.email, TEAM]);
  const [confirmation, reset, contact] = received;
  expect(confirmation.subject).toBe(wordsFor('en').confirmationMail.subject);
  expect(reset.text).toMatch(/nenosiri/i);
  expect(contact.replyTo).toMatchObject([{ address: shopper.email }]);

  const tokens = [confirmation, reset].map((mail) => linkIn(mail).hash.slice(1));
  for (const token of tokens) expect(stored + JSON.stringify(records)).not.toContain(token);
  expect(JSON.stringify(records)).not.toMatch(/sealed/i);
  expect((await server.call(confirmEmail, { body: { token: tokens[0] } })).status).toBe(200);
  const body = { token: tokens[1], password: 'long rains over Kericho' };
  expect((await server.call(resetPassword, { body })).status).toBe(200);
  // The notice of the new password, which would otherwise arrive during the next test.
  await eventually(async () => expect([received.length, await queued()]).toEqual([4, []]));
});

test('a reset link is not mailed after its hour', async () => {
  await queueThreeMails();
  isAway = false;
  await retryAfter(60);
  expect(received.map(({ text }) => /confirm-email|reset-password|Habari/.exec(text)[0])).toEqual([
    'confirm-email',
    'Habari',
  ]);
  expect(await queued()).toEqual([]);
});

test('after days of failed tries, only the mail with no link to expire is sent', async () => {
  await queueThreeMails();
  for (let round = 0; round < 16; round++) await retryAfter(24 * 60);
  isAway = false;
  await retryAfter(8);
  expect(recipients()).toEqual([TEAM]);
});

test('asking for a new confirmation link succeeds during an outage', async () => {
  const shopper = await queueThreeMails();
  expect((await shopper.call(sendConfirmation)).status).toBe(200);
  await eventually(() => expect(turnedAway).toBe(4));
  expect(await queued()).toHaveLength(4);
});

test('deleting an account removes its queued mail', async () => {
  const shopper = await queueThreeMails();
  expect(await queued()).toHaveLength(3);
  expect((await shopper.call(deleteAccount, { body: { password: PASSWORD } })).status).toBe(200);
  expect(await queued()).toEqual([]);
});

test('a refused recipient holds up no other mail, and is given up at once', async () => {
  await queueThreeMails({ email: UNKNOWN });
  isAway = false;
  await retryAfter(1);
  expect(recipients()).toEqual([TEAM]);
  expect([refusedCount, await queued()]).toEqual([2, []]);
});

test.each([451, 454, 421, 530])(
  'a mail that is answered %i for hours is sent in the end',
  async (code) => {
    [isAway, refusal] = [false, code];
    const mail = { recipient: UNKNOWN, subject: 'Habari', text: 'Habari', dueAt: new Date(0) };
    await enqueue({ ...mail, userId: await someUser() });
    for (let round = 0; round < 14; round++) await retryAfter(30);
    refusal = undefined;
    await retryAfter(8);
    expect([refusedCount, recipients()]).toEqual([14, [UNKNOWN]]);
  },
);

test('a mail that is sent again has the same Message-ID', async () => {
  isAway = false;
  const mail = { subject: 'Habari', text: 'Habari', dueAt: new Date(0), userId: await someUser() };
  await enqueue(mail);
  const [row] = await queued();
  await sendQueuedMail(server.services);
  // As if the server had stopped before it could note that the mail was sent.
  await enqueue(row);
  await sendQueuedMail(server.services);
  expect(received.map(({ messageId }) => messageId)).toEqual(
    Array(2).fill(`<${row.id}@127.0.0.1>`),
  );
});

// It waits in real time, so once is enough.
if (!process.env.TEST_POSTGRES_URL) {
  test('a mail whose reply is slow is sent once, although another sender looks meanwhile', async () => {
    isAway = false;
    const mail = { subject: 'Habari', text: 'Habari', dueAt: new Date(0) };
    await enqueue({ ...mail, userId: await someUser() });
    beforeReply = async () => {
      beforeReply = undefined;
      server.advanceClock(5 * MINUTE_MS);
      await sleep(21_000);
      await sendQueuedMail(server.services);
    };
    await sendQueuedMail(server.services);
    expect([received.length, await queued()]).toEqual([1, []]);
  });
}

test('a server with another secret leaves a sealed mail to the one that can open it', async () => {
  const { email } = await queueThreeMails();
  isAway = false;
  const { services } = server;
  await retryAfter(1, { ...services, settings: { ...services.settings, authSecret: 'other' } });
  expect(recipients()).toEqual([TEAM]);
  await retryAfter(2);
  expect(recipients()).toEqual([TEAM, email, email]);
});
