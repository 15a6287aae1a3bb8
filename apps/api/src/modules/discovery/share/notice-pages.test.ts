import { serverMessagesFor } from '@synchronia/domain';
import { sql } from 'kysely';
import { parse } from 'node-html-parser';
import { startTestServer, useTestServer } from '../../../testing/test-server';

const server = useTestServer({
  OPERATOR_NAME: 'Ofa <b>&</b> Sons Ltd',
  OPERATOR_ADDRESS: 'P.O. Box 1, Nairobi',
  OPERATOR_REGISTRATION: '123-ABC',
  PRIVACY_EMAIL: 'data@deals.example',
  MAP_TILE_URL: 'https://tiles.example/{z}/{x}/{y}.png?key=s3cret',
});

const read = async ({ url }, path, language = 'en') =>
  parse(await (await fetch(url + path, { headers: { 'accept-language': language } })).text());

test("the privacy notice has the operator's details as text, in both languages", async () => {
  for (const [language, title] of Object.entries({
    en: 'Privacy notice',
    sw: 'Ilani ya faragha',
  })) {
    const page = await read(server, '/privacy', language);
    expect(page.querySelector('h1').text).toBe(title);
    for (const fact of ['Ofa <b>&</b> Sons Ltd', 'P.O. Box 1, Nairobi', '123-ABC', 'tiles.example'])
      expect(page.text).toContain(fact);
    expect(page.querySelector('a[href="mailto:data@deals.example"]')).toBeTruthy();
    expect(String(page)).not.toMatch(/<b>|s3cret|Firebase/);
  }
  expect((await read(server, '/terms')).querySelector('a[href="/privacy"]')).toBeTruthy();
});

test('with no details it invents none, and leaves out what is switched off', async () => {
  const bare = await startTestServer({ FEATURES: 'none', MAP_TILE_URL: 'none' });
  const page = await read(bare, '/privacy').finally(() => bare.stop());
  expect(page.querySelector('a[href="/#contact"]')).toBeTruthy();
  expect(page.text).not.toMatch(/Registered with|M-Pesa|friend|open a map|undefined/);
});

// A table that is missing here is one that the notice may not tell of. Say it there first.
const TOLD_OF = {
  account: 'users auth_users auth_accounts email_confirmations unsaved_photos user_words',
  activity:
    'likes deal_views group_members vouchers business_alerts area_alerts switched_off_alerts blocks',
  friends: 'friends friend_requests declined_requests friend_links',
  plans: 'group_removals',
  messages: 'conversations conversation_members messages',
  push: 'push_subscriptions switched_off_pushes',
  reviews: 'reviews hidden_reviews',
  notifications: 'notifications ending_reminders queued_mails',
  signIns: 'auth_sessions familiar_sources',
  reports: 'reports',
  application: 'applications',
  staff: 'staff staff_devices staff_email_codes invitations',
  contact: 'contact_messages',
};

test('the notice tells of every table that names a person', async () => {
  const { shoppers, meeting, businesses, everyone } = serverMessagesFor('en').privacy;
  const items = { ...shoppers.items, ...meeting.items, ...businesses.items, ...everyone.items };
  const { rows } = await sql`
    select distinct table_name as name from information_schema.columns
    where table_schema = current_schema() and column_name ~ '(user_id|sender_id|staff_id|email|phone)$'`.execute(
    server.db,
  );
  const told = Object.entries(TOLD_OF).flatMap(([item, tables]) =>
    items[item] ? tables.split(' ') : [],
  );
  expect(rows.map(({ name }) => name).sort()).toEqual(told.sort());
});
