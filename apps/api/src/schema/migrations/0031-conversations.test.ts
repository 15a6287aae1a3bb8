import { sql } from 'kysely';
import { useTestServer } from '../../testing/test-server';
import { conversations } from './0031-conversations';
import { friends } from './0029-friends';
import { migrations } from './migrations';

const server = useTestServer();

const OLD_ROWS = `
insert into users (id, uid, email, username, profession, about, city, last_active_at)
values ('amina', 'amina', 'amina@example.com', 'Amina', '', '', '', now());
insert into businesses (id, name, name_key, latitude, longitude) values ('shop', 'Taa', 'taa', -1, 36);
insert into deals (id, business_id, latitude, longitude, headline, headline_key, category, price,
  participants, price_per_participant, score)
values ('deal', 'shop', -1, 36, 'Chai', 'chai', 'Treats', 2, 2, 1, 0);
insert into groups (id, deal_id, seats, price, headline, created_at, ends_at)
values ('group', 'deal', 2, 1, 'Chai', now(), now() + interval '1 day');
insert into group_members (group_id, user_id, seat, deal_id, seats, joined_at)
values ('group', 'amina', 1, 'deal', 2, now());`;

test('a group of the last release gets a conversation, which its anonymous members are not in', async () => {
  const scripts = Object.values(migrations);
  const [released, last] = [scripts.indexOf(friends), scripts.indexOf(conversations)];
  await server.db.transaction().execute(async (db) => {
    const rows = async (query) => (await sql.raw(query).execute(db)).rows;
    await rows(`create schema released`);
    await rows(`select set_config('search_path', 'released, ' || current_schema(), true)`);
    for (const script of scripts.toSpliced(released, 0, OLD_ROWS).slice(0, last + 2))
      await rows(script);
    expect(await rows(`select group_id from conversations`)).toEqual([{ groupId: 'group' }]);
    expect(await rows(`select from conversation_members`)).toEqual([]);
  });
});
