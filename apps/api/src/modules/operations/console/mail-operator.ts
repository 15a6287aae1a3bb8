import { inTransaction, type Store } from '../../../platform/database/store';
import { queueMailTo } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
import { counted } from '../../../platform/terminal/print-list';
import { takeUnmailedReports } from '../../moderation';

const LINES_PER_QUEUE = 10;

/** Marks each item that it returns. No line holds a shopper's name or words: mail cannot be erased. */
async function takeNewItems(store: Store) {
  const applications = await store.db
    .updateTable('applications')
    .set({ isMailed: true })
    .where((row) => row.and({ isMailed: false, status: 'waiting' }))
    .returning(['name', 'trade', 'claimedId'])
    .execute();
  const reports = await takeUnmailedReports(store);
  const messages = await store.db
    .updateTable('contactMessages')
    .set({ isMailed: true })
    .where('isMailed', '=', false)
    .where('closedAt', 'is', null)
    .returning('id')
    .execute();
  return [
    {
      noun: 'application',
      page: 'applications',
      count: applications.length,
      lines: applications.map(
        ({ name, trade, claimedId }) => `${name} (${trade}${claimedId ? ', a claim' : ''})`,
      ),
    },
    {
      noun: 'report',
      page: 'reports',
      count: reports.length,
      lines: reports.map(({ kind, reason }) => `A ${kind}: ${reason}`),
    },
    { noun: 'contact message', page: 'messages', count: messages.length, lines: [] },
  ].filter(({ count }) => count > 0);
}

/** One mail for all that has arrived since the last. The marks and the mail commit together. */
export const mailOperator = ({ store: outer, settings }: Services, operatorEmail: string) =>
  inTransaction(outer, async (store) => {
    const queues = await takeNewItems(store);
    if (!queues.length) return;
    const hasConsole = settings.features.includes('backoffice');
    const sections = queues.map(({ noun, page, count, lines }) => [
      counted(count, `new ${noun}`),
      ...lines.slice(0, LINES_PER_QUEUE).map((line) => `- ${line}`),
      ...(lines.length > LINES_PER_QUEUE ? [`- and ${lines.length - LINES_PER_QUEUE} more`] : []),
      ...(hasConsole ? [`${store.publicUrl}/ops/${page}`] : []),
    ]);
    await queueMailTo(store, {
      to: operatorEmail,
      subject: `Synchronia: ${queues.map(({ noun, count }) => counted(count, noun)).join(', ')}`,
      text: sections.map((lines) => `${lines.join('\n')}\n`).join('\n'),
    });
  });
