import {
  closeMessage,
  disableReported,
  dismissOpenReport,
  getQueueSizes,
  hideReported,
  listOpenMessages,
  listOpenReports,
  listVouchers,
  sendApplication,
  sendContactMessage,
  sendReport,
} from '@synchronia/domain';
import { runCommand } from '../../../testing/in-process-command';
import { mailTo } from '../../../testing/outbox';
import { addShopper } from '../../../testing/shoppers';
import { signInOperator } from '../../../testing/staff';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { sendQueuedMail } from '../../../platform/mail/mail-queue';
import { reportReviewOf } from '../../moderation';
import { mailOperator } from './mail-operator';

const server = useTestServer();
let operator;
beforeAll(async () => void (operator = await signInOperator(server)));

const report = (shopper, kind, targetId) =>
  shopper.call(sendReport, { body: { kind, targetId, reason: 'scam', details: 'Asks for money' } });
const reportsAbout = async (id) =>
  (await operator.call(listOpenReports)).body.reports.filter(({ targetId }) => targetId === id);
const act = (contract, { _id }) => operator.call(contract, { params: { id: _id } });

async function reviewed() {
  const business = await addBusiness(server.db, { name: 'Taa Rooftop' });
  const writer = await addShopper(server, { username: 'Kiprop' });
  const review = await server.db
    .insertInto('reviews')
    .values({ businessId: business.id, userId: writer._id, rating: 1, text: 'Send me KSH 500' })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { business, writer, review };
}

const staffOf = ({ id }) => ({ kind: 'staff', language: 'en', businessId: id, role: 'owner' });

test("a shopper's report and a business's wait with their context, and hiding closes both", async () => {
  const { business, writer, review } = await reviewed();
  const said = { reviewId: review.id, reason: 'spam', details: '' };
  await report(await addShopper(server, { username: 'Amina' }), 'review', review.id);
  await reportReviewOf(server.services.store, staffOf(business), said);
  await reportReviewOf(server.services.store, staffOf(business), said);

  const context = {
    content: 'Send me KSH 500',
    userId: writer._id,
    business: 'Taa Rooftop',
    reportCount: 2,
  };
  const reports = await reportsAbout(review.id);
  expect(reports).toMatchObject([
    { ...context, reporter: { kind: 'business', name: 'Taa Rooftop' } },
    { ...context, reporter: { kind: 'shopper', name: 'Amina' } },
  ]);
  expect((await runCommand(server, '.', 'reports', 'list')).stdout).toContain(
    `reporter: ${business.id} the business Taa Rooftop`,
  );

  const answers = await Promise.all(reports.map((one) => act(hideReported, one)));
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['already-closed', undefined]);
  expect(await reportsAbout(review.id)).toEqual([]);
  expect((await runCommand(server, '.', 'hidden', '--json')).json).toMatchObject([
    { id: review.id },
  ]);
});

test("a business cannot report another's review", async () => {
  const { review } = await reviewed();
  const said = { reviewId: review.id, reason: 'spam', details: '' };
  await expect(
    reportReviewOf(server.services.store, staffOf(await addBusiness(server.db)), said),
  ).rejects.toMatchObject({ kind: 'not-found' });
});

test("a review's report can shut its writer out", async () => {
  const { writer, review } = await reviewed();
  await report(await addShopper(server), 'review', review.id);
  expect((await act(disableReported, (await reportsAbout(review.id))[0])).status).toBe(200);
  expect((await writer.call(listVouchers)).status).toBe(401);
  expect(await reportsAbout(review.id)).toEqual([]);
});

test('an operator whose screen is stale cannot act on a report that another dismissed', async () => {
  const deal = await addDeal(server.db, await addBusiness(server.db));
  await report(await addShopper(server), 'deal', deal.id);
  const [open] = await reportsAbout(deal.id);

  expect((await act(disableReported, open)).body.code).toBe('wrong-kind');
  expect((await act(dismissOpenReport, open)).status).toBe(200);
  expect((await act(hideReported, open)).body.code).toBe('already-closed');
  const stored = server.db.selectFrom('deals').select('hiddenAt').where('id', '=', deal.id);
  expect(await stored.execute()).toEqual([{ hiddenAt: null }]);
});

test('a contact message waits, with the account of its email, until one operator closes it', async () => {
  const shopper = await addShopper(server);
  const body = { username: 'Wanjiku', email: shopper.email.toUpperCase(), message: 'Nisaidie' };
  await server.call(sendContactMessage, { body });
  const { messages } = (await operator.call(listOpenMessages)).body;
  expect(messages).toMatchObject([{ ...body, userId: shopper._id }]);
  expect((await operator.call(getQueueSizes)).body).toEqual({
    applications: 0,
    reports: 0,
    messages: 1,
  });

  const answers = await Promise.all([
    act(closeMessage, messages[0]),
    act(closeMessage, messages[0]),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await operator.call(getQueueSizes)).body.messages).toBe(0);
});

describe('with OPERATOR_EMAIL', () => {
  const ADDRESS = 'ops@example.com';
  const mailing = useTestServer({ OPERATOR_EMAIL: ADDRESS });
  const write = (message) =>
    mailing.call(sendContactMessage, {
      body: { username: 'Wanjiku', email: 'w@example.com', message },
    });

  async function mailsAfter(work) {
    await work;
    await sendQueuedMail(mailing.services);
    while ((await mailing.db.selectFrom('queuedMails').select('id').execute()).length);
    return (await mailTo(mailing, ADDRESS)).map(({ subject }) => subject);
  }

  test("new items come in one mail, once, with none of a shopper's words", async () => {
    const deal = await addDeal(mailing.db, await addBusiness(mailing.db));
    await report(await addShopper(mailing), 'deal', deal.id);
    await Promise.all([write('Siri moja'), write('Siri mbili')]);
    await mailing.call(sendApplication, {
      body: {
        ...{ name: 'Saluni Bora', trade: 'Wellness', latitude: -1.28, longitude: 36.82 },
        ...{ address: 'Moi Avenue', phone: '0712345678', email: 'bora@example.com' },
      },
    });

    const replicas = [1, 2].map(() => mailOperator(mailing.services, ADDRESS));
    const first = 'Synchronia: 1 application, 1 report, 2 contact messages';
    expect(await mailsAfter(Promise.all(replicas))).toEqual([first]);
    const [{ text }] = await mailTo(mailing, ADDRESS);
    expect(text).toContain(`- Saluni Bora (Wellness)\n${mailing.url}/ops/applications`);
    expect(text).not.toMatch(/Siri|Wanjiku|Asks for money/);

    expect(await mailsAfter(mailing.runDueJobs())).toEqual([first]);
    await write('Siri tatu');
    expect(await mailsAfter(mailing.runDueJobs())).toEqual([first]);
    mailing.advanceClock(10 * 60_000);
    expect(await mailsAfter(mailing.runDueJobs())).toEqual([
      first,
      'Synchronia: 1 contact message',
    ]);
  });
});
