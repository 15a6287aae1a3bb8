import { sql } from 'kysely';
import type { Store } from '../database/store';
import type { Mail } from './mailer';

// Nobody can own a name under `.test`, so no real person's mail is ever among these.
const AT_A_RUN = /@([a-z\d]+)\.synchronia\.test$/;

export const testMailDomain = (runId: string) => `${runId}.synchronia.test`;

/** Keeps a mail for the test run that it is addressed to. False for any other, which is to be sent. */
export async function keepTestMail({ db }: Store, { to, subject, text }: Mail) {
  const recipient = to.toLowerCase();
  const runId = AT_A_RUN.exec(recipient)?.[1];
  if (!runId) return false;
  await sql`
    insert into test_mails (run_id, recipient, subject, text)
    select id, ${recipient}, ${subject}, ${text} from test_runs where id = ${runId}
    for key share`.execute(db);
  return true;
}

export const findTestMail = ({ db }: Store, runId: string, recipient: string) =>
  db
    .selectFrom('testMails')
    .select(['subject', 'text'])
    .where((mail) => mail.and({ runId, recipient: recipient.toLowerCase() }))
    .orderBy('id', 'desc')
    .execute();
