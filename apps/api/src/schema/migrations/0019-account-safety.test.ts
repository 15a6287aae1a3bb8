import { sql } from 'kysely';
import { useTestServer } from '../../testing/test-server';
import { accountSafety } from './0019-account-safety';
import { migrations } from './migrations';

const server = useTestServer();

const OLD_ROWS = `
insert into users (id, uid, email, username, is_verified, profession, about, city, last_active_at)
select id, id, email, name, verified, 'Chef', 'Hi', '', now() from (values
  ('a1', 'a+1@example.com', '\u200B\u3164', false),
  ('a2', 'a+2@example.com', 'A\u202Emina 👩🏾‍🍳', true),
  ('b', 'b@example.com', '李', false)) as people (id, email, name, verified);
insert into businesses (id, name, name_key, latitude, longitude) values ('shop', 'Taa', 'taa', -1, 36);
insert into deals (id, business_id, latitude, longitude, headline, headline_key, description,
  category, price, participants, price_per_participant, score)
values ('deal', 'shop', -1, 36, 'Chai', 'chai', 'Hot', 'Treats', 1, 1, 1, 0);
insert into reviews (id, business_id, user_id, rating, text)
select id, 'shop', id, 5, 'By ' || id from users;
insert into reports (user_id, target_user_id, review_id, deal_id, reason, details, created_at)
values ('b', 'a2', null, null, 'spam', '', now()), ('b', null, 'a1', null, 'spam', '', now()),
  ('b', null, null, 'deal', 'spam', '', now());`;

test('names, reviews and reports of the last release open whole', async () => {
  const scripts = Object.values(migrations);
  await server.db.transaction().execute(async (db) => {
    const rows = async (query) => (await sql.raw(query).execute(db)).rows;
    await rows(`create schema released`);
    await rows(`select set_config('search_path', 'released, ' || current_schema(), true)`);
    for (const script of scripts.slice(0, scripts.indexOf(accountSafety))) await rows(script);
    await rows(OLD_ROWS);
    await rows(accountSafety);

    expect(
      await rows(`select username, is_repeat from users join reviews using (id) order by id`),
    ).toEqual([
      { username: 'Shopper', isRepeat: true },
      { username: 'Amina 👩🏾‍🍳', isRepeat: false },
      { username: '李', isRepeat: false },
    ]);
    await rows(`delete from users where id <> 'b'`);
    const kept = `kind, target_id, kept_words, target_gone_at is not null as is_gone`;
    expect(await rows(`select ${kept} from reports order by kind`)).toEqual([
      { kind: 'deal', targetId: 'deal', keptWords: ['Chai\nHot'], isGone: false },
      { kind: 'review', targetId: 'a1', keptWords: ['By a1'], isGone: true },
      { kind: 'user', targetId: 'a2', keptWords: ['Chef\nHi'], isGone: true },
    ]);
  });
});
