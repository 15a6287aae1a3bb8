import {
  changePassword,
  createAccount,
  getAccount,
  getDeal,
  httpRequest,
  joinGroup,
  listNotifications,
  requestPasswordReset,
  serverMessagesFor,
  setDealLiked,
  signUpWithEmail,
} from '@synchronia/domain';
import { addGroupDeal, start } from '../../testing/group-steps';
import { mailTo } from '../../testing/outbox';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();

async function callIn(language, { token }, contract, request) {
  const { method, url, body } = httpRequest(contract, request);
  const headers = {
    authorization: `Bearer ${token}`,
    'accept-language': language,
    'content-type': 'application/json',
  };
  return JSON.parse(
    await (await fetch(server.url + url, { method, headers, body: JSON.stringify(body) })).text(),
  );
}

test('callers at the same moment are each answered in their own language', async () => {
  const shopper = await signUpShopper(server);
  const calls = ['sw-KE,en;q=0.5', 'en', 'sw', 'fr'].flatMap((language) => [
    callIn(language, shopper, getDeal, { params: { id: 'gone' } }),
    callIn(language, shopper, setDealLiked, {
      body: { dealId: 'gone', userId: shopper._id, isLike: true },
    }),
  ]);
  const [sw, en] = ['Ofa hii haikupatikana.', 'This deal was not found.'];
  expect((await Promise.all(calls)).map(({ message }) => message)).toEqual([
    sw,
    sw,
    en,
    en,
    sw,
    sw,
    en,
    en,
  ]);
});

test('a notification is worded in the language in which it is read', async () => {
  const shopper = await signUpShopper(server);
  const title = async (language) =>
    (await callIn(language, shopper, listNotifications, { params: { userId: shopper._id } }))
      .notifications[0].notificationTitleHeader;
  expect([await title('sw'), await title('en')]).toEqual([
    'Karibu Synchronia',
    'Welcome to Synchronia',
  ]);
});

test("a group's mail is in each member's language, not in the last joiner's", async () => {
  const [starter, joiner] = [await signUpShopper(server), await signUpShopper(server)];
  await callIn('sw', starter, getAccount, { params: { uid: starter.uid } });
  const { group } = await start(starter, await addGroupDeal(server.db, { participants: 2 }));
  await callIn('en', joiner, joinGroup, { params: { id: group._id } });
  await server.runDueJobs();
  expect((await mailTo(server, starter.email)).at(-1).subject).toMatch(/^Kikundi chako/);
  expect((await mailTo(server, joiner.email)).at(-1).subject).toMatch(/^Your group/);
});

test("a call that names no language of ours is answered in the account's", async () => {
  const shopper = await signUpShopper(server);
  await callIn('sw', shopper, getAccount, { params: { uid: shopper.uid } });
  const refusalIn = async (language) =>
    (await callIn(language, shopper, getDeal, { params: { id: 'gone' } })).message;
  expect([await refusalIn('*'), await refusalIn('fr'), await refusalIn('en')]).toEqual([
    'Ofa hii haikupatikana.',
    'Ofa hii haikupatikana.',
    'This deal was not found.',
  ]);
});

test('mail about an account is in the language of its sign-up, until a request names another', async () => {
  const email = 'lugha@example.com';
  const { token, user } = (
    await server.call(signUpWithEmail, { body: { name: 'Asha', email, password: PASSWORD } })
  ).body;
  await callIn('sw', { token }, createAccount, { body: { uid: user.id, username: 'Asha' } });
  await server.call(requestPasswordReset, { body: { email } });
  await callIn('en', {}, requestPasswordReset, { body: { email } });
  await server.call(
    changePassword,
    { body: { password: PASSWORD, newPassword: 'embe za Kilifi tamu' } },
    token,
  );

  const [sw, en] = [serverMessagesFor('sw'), serverMessagesFor('en')];
  expect((await mailTo(server, email)).map(({ subject }) => subject)).toEqual([
    sw.confirmationMail.subject,
    sw.resetMail.subject,
    en.resetMail.subject,
    sw.passwordChangedMail.subject,
  ]);
});

test.each([
  ['/terms', (say) => say.terms.title],
  ['/d/gone', (say) => say.dealNotFound],
  ['/b/gone', (say) => say.businessNotFound],
])("%s is in the language chosen in the app, or else in the browser's", async (path, heading) => {
  for (const [language, headers] of [
    ['sw', { cookie: 'language=sw', 'accept-language': 'en' }],
    ['sw', { 'accept-language': 'sw-KE' }],
    ['en', { cookie: 'language=en', 'accept-language': 'sw' }],
  ]) {
    const page = await (await fetch(server.url + path, { headers })).text();
    expect(page).toContain(`<html lang="${language}">`);
    expect(page).toContain(`<h1>${heading(serverMessagesFor(language))}</h1>`);
  }
});
