import { sendContactMessage } from '@synchronia/domain';
import { runCommand } from '../../../testing/in-process-command';
import { mailTo } from '../../../testing/outbox';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer({ CONTACT_EMAIL: 'team@example.com' });
const send = (body) => server.call(sendContactMessage, { body });

const listMessages = (...args) => runCommand(server, undefined, 'messages', ...args);

beforeAll(async () => {
  await send({ username: 'Wanjiru', email: 'wanjiru@example.com', message: 'Habari 🥭' });
  server.advanceClock(1000);
  await send({
    username: '<img src=x onerror=alert(1)>',
    email: 'a@b.c\r\nBcc: other@example.com',
    message: '\u001b[2J100% a/b',
  });
});

test('each message is mailed to the team as text, and never as a header', async () => {
  const [plain, odd] = await mailTo(server, 'team@example.com');
  expect(plain).toMatchObject({
    replyTo: [{ address: 'wanjiru@example.com' }],
    text: expect.stringContaining('Habari 🥭'),
  });
  expect(odd.text).toContain('<img src=x onerror=alert(1)>');
  expect([odd.html, odd.bcc, odd.replyTo]).toEqual([undefined, undefined, undefined]);
});

test('the command lists them newest first, with nothing that steers a terminal', async () => {
  const { stdout } = await listMessages();
  expect(stdout).toMatch(/�\[2J100% a\/b[^]*Wanjiru <wanjiru@example.com>\n {4}Habari 🥭/);
  expect(JSON.parse((await listMessages('--json', '--limit', '1')).stdout)).toMatchObject([
    { message: '\u001b[2J100% a/b' },
  ]);
  expect(await listMessages('--limit', 'all')).toMatchObject({ exitCode: 1, stdout: '' });
});
