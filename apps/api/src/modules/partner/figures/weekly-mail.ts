import {
  addDays,
  backOfficePaths,
  cutText,
  formatDay,
  formatNumber,
  formatMoney,
  nairobiDay,
  nairobiWeekday,
  type Stats,
  WEEKDAYS,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { inTransaction, type Store } from '../../../platform/database/store';
import { type Words, wordsFor } from '../../../platform/errors';
import { queueMailTo } from '../../../platform/mail/mail-queue';
import { onOneLine } from '../../../platform/mail/mailer';
import type { Merge } from '../../catalogue';
import { ownersOf } from '../staff/team';
import { findStats, type Period } from './stats';

/** A week is mailed from 07:00 on the Monday after it. */
const DELAY_MS = 7 * 3_600_000;

function lastWeek(now: Date): Period {
  const shifted = new Date(+now - DELAY_MS);
  const monday = addDays(nairobiDay(shifted), -WEEKDAYS.indexOf(nairobiWeekday(shifted)));
  return { from: addDays(monday, -7), to: addDays(monday, -1) };
}

/** A business with no figure in that week or the one before is not told so. */
export async function mailWeeklyFigures(outer: Store, signal?: AbortSignal) {
  const week = lastWeek(outer.clock());
  const { rows: businesses } = await sql<{ id: string; name: string }>`
    select id, name from businesses
    where id in (select business_id from staff
        where role = 'owner' and wants_weekly_mail and email is not null and joined_at is not null)
      and removed_at is null and not is_demo
      and not exists (select from weekly_mails where business_id = businesses.id and week >= ${week.from})
      and exists (select from deal_tallies where business_id = businesses.id and count > 0
        and day between ${addDays(week.from, -7)} and ${week.to})`.execute(outer.db);

  for (const { id, name } of businesses) {
    if (signal?.aborted) return;
    // The mark and the mails commit together, so no restart and no second server repeats or loses one.
    await inTransaction(outer, async (store) => {
      if (!(await markMailed(store, id, week.from))) return;
      const stats = await findStats(store, id, week);
      for (const owner of await ownersOf(store, id)) {
        if (!owner.wantsWeeklyMail || !owner.joinedAt) continue;
        const mail = write(wordsFor(owner.language), store.publicUrl, onOneLine(name), stats);
        await queueMailTo(store, { ...mail, to: owner.email, staffId: owner.id });
      }
    });
  }
}

const markMailed = ({ db }: Store, businessId: string, week: string) =>
  db
    .insertInto('weeklyMails')
    .values({ businessId, week })
    .onConflict((conflict) =>
      conflict.column('businessId').doUpdateSet({ week }).where('weeklyMails.week', '<', week),
    )
    .returning('week')
    .executeTakeFirst();

/** The owners of a merged twin do not get its week a second time. */
export async function moveWeeklyMail(store: Store, { fromId, intoId }: Merge) {
  const twin = store.db.selectFrom('weeklyMails').where('businessId', '=', fromId);
  const mailed = await twin.select('week').executeTakeFirst();
  if (mailed) await markMailed(store, intoId, mailed.week);
}

function write({ figures: { mail }, language }: Words, url: string, name: string, stats: Stats) {
  const { from, to, totals, before, deals } = stats;
  const lines = (['views', 'claimed', 'redeemed', 'revenue'] as const).map((measure) => {
    const format = measure === 'revenue' ? formatMoney : formatNumber;
    return mail.line(
      mail.measures[measure],
      format(totals[measure]),
      format(before.totals[measure]),
    );
  });
  const [best] = deals;
  const paragraphs = [
    mail.opening(name, formatDay(from, language), formatDay(to, language)),
    lines.join('\n'),
    best?.claimed || best?.redeemed ? mail.best(cutText(onOneLine(best.headline), 100)) : '',
    mail.more(`${url}${backOfficePaths.business}figures?to=${to}`),
    mail.stop(url + backOfficePaths.team),
  ];
  return { subject: mail.subject(name), text: `${paragraphs.filter(Boolean).join('\n\n')}\n` };
}
