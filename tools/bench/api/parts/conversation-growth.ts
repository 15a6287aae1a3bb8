import assert from 'node:assert/strict';
import {
  addFriend,
  getConversation,
  listConversations,
  listMessages,
  markConversationRead,
  openConversation,
} from '@synchronia/domain';
import {
  apiClient,
  freePort,
  installOnPostgres,
  type Shopper,
  signUpConfirmed,
  startServer,
} from '@synchronia/testing';
import pg from 'pg';
import type { Row } from '../../report';
import { leanCall } from '../lean-client';
import { repeat, timeBoth } from '../timing';

const [WARM_UPS, RUNS] = [100, 400];
const OTHER_CONVERSATIONS = 5000;
const target = { atMost: 1.5 };

/** Many short ones, so that the planner's statistics say that a conversation is short. */
const OTHERS = `
  insert into users (id, uid, email, username, profession, about, city, last_active_at)
  select 'u' || n, n, n || '@example.com', 'Shopper', '', '', '', now()
  from generate_series(1, ${OTHER_CONVERSATIONS + 1}) as n;
  insert into conversations (id, user_id, target_user_id, last_position)
  select 'c' || n, 'u1', 'u' || n, 10 from generate_series(2, ${OTHER_CONVERSATIONS + 1}) as n;
  insert into conversation_members (conversation_id, user_id, active_at)
  select id, unnest(array[user_id, target_user_id]), now() from conversations;
  insert into messages (conversation_id, position, sender_id, client_id, text, created_at)
  select id, n, target_user_id, n, 'Sawa', now() from conversations, generate_series(1, 10) as n`;

/** All that the app asks when it opens a conversation of 100,000 messages, against one of 100. */
export async function conversationGrowth(product: string): Promise<Row[]> {
  const site = await installOnPostgres(product);
  const { url, stop } = await startServer(site, await freePort());
  const client = new pg.Client(site.postgres.url);
  await client.connect();
  await client.query(OTHERS);

  async function addConversation(messageCount: number) {
    const [reader, writer] = (await signUpConfirmed(site, apiClient(url), 2)) as [Shopper, Shopper];
    const { token } = reader;
    await leanCall(url, addFriend, { params: { userId: reader.id }, body: {} }, writer.token);
    await leanCall(url, addFriend, { params: { userId: writer.id }, body: {} }, token);
    const opened = await leanCall(url, openConversation, { body: { userId: writer.id } }, token);
    const params = { id: opened.conversation._id };
    await client.query(
      `with counted as (update conversations set last_position = $2 where id = $1)
      insert into messages (conversation_id, position, sender_id, client_id, text, created_at)
      select $1, n, $3, n, 'Tukutane saa ngapi? Message ' || n, now() - ($2 - n) * interval '1 minute'
      from generate_series(1, $2::integer) as n`,
      [params.id, messageCount, writer.id],
    );
    return {
      open: async () => ({
        ...(await leanCall(url, getConversation, { params }, token)),
        ...(await leanCall(url, listConversations, {}, token)),
        ...(await leanCall(url, listMessages, { params }, token)),
      }),
      read: () => leanCall(url, markConversationRead, { params, body: {} }, token),
    };
  }
  const [short, long] = [await addConversation(100), await addConversation(100_000)];
  await client.query('vacuum analyze');
  await client.end();

  async function time() {
    const inputs = repeat(WARM_UPS + RUNS, () => null);
    return (await timeBoth(inputs, WARM_UPS, long.open, short.open))();
  }
  const { messages, unreadCount } = await long.open();
  assert.deepEqual([messages.length, messages[0]?.position, unreadCount], [20, 100_000, 500]);
  const unread = await time();
  await Promise.all([long.read(), short.read()]);
  assert.equal((await long.open()).unreadCount, 0);
  const read = await time();
  await stop();
  return [
    { measure: 'Opening 100,000 messages against 100', ...read, target },
    { measure: 'Opening 100,000 messages against 100, all unread', ...unread, target },
  ];
}
