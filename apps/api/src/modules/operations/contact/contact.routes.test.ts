import { sendContactMessage } from '@synchronia/domain';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const good = { username: 'Wanjiru', email: 'wanjiru@example.com', message: 'Habari' };
const send = (fields) => server.call(sendContactMessage, { body: { ...good, ...fields } });

test("a visitor's message is stored as it was written, up to the limit", async () => {
  const message = "'); <b>Asante</b>\n".padEnd(4999, '.') + '🥭';
  expect((await send({ message })).status).toBe(200);
  expect(await server.db.selectFrom('contactMessages').selectAll().execute()).toMatchObject([
    { ...good, message },
  ]);
});

test('every field at fault is named', async () => {
  const { status, body } = await send({
    username: ' Juma ',
    email: 'juma',
    message: 'x'.repeat(5001),
  });
  expect(status).toBe(400);
  expect(body.fields).toEqual({
    username: 'Username should be at least 6 characters',
    email: 'Enter a valid email address',
    message: 'message must be at most 5,000 characters',
  });
});

test('a message that is sent again arrives once, unless a day has passed', async () => {
  const message = 'Did you get this?';
  const stored = () =>
    server.db.selectFrom('contactMessages').select('id').where('message', '=', message).execute();
  const answers = await Promise.all([send({ message }), send({ message }), send({ message })]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await stored()).toHaveLength(1);

  await send({ message, email: 'another@example.com' });
  expect(await stored()).toHaveLength(2);

  await server.db
    .updateTable('contactMessages')
    .set({ createdAt: new Date(0) })
    .execute();
  await send({ message });
  expect(await stored()).toHaveLength(3);
});
