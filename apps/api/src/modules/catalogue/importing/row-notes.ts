import { isStorableText, limits } from '@synchronia/domain';
import { keysOfName } from '../twins/twin-names';
import { type Fault, matchKey } from '../values/typed-values';
import type { DealNames, RowNote, RowRecord } from './records';

export type RowNotes = ReturnType<typeof rowNotes>;

/** A row can earn dozens, and all are held in memory until the report. */
const MAX_WARNINGS = 1_000_000;

const byRow = (a: RowNote, b: RowNote) => a.row - b.row;

// No stored name is longer, and the key of a huge one is slow to make.
const storable = (text?: string | null) =>
  text && text.length <= 4 * limits.headlineLength && isStorableText(text) ? text : '';

/** Collects an import's rejections and warnings, which its stages find out of order. */
export function rowNotes() {
  const rejected: RowNote[] = [];
  const warnings: RowNote[] = [];
  const named: Record<'nameKey' | 'headlineKey' | 'ref', string>[] = [];

  function reject(note: RowNote, { business, deal, ref }: DealNames = {}) {
    rejected.push(note);
    for (const nameKey of keysOfName(storable(business))) {
      named.push({ nameKey, headlineKey: matchKey(storable(deal)), ref: storable(ref).trim() });
    }
  }

  return {
    /** The deals that rejected rows name, which a sync must not end over a typing slip. */
    named,
    reject,
    rejectRecord: ({ row, business, deal }: RowRecord, { reason }: Fault) =>
      reject({ row, reason }, { business: business.name, deal: deal?.headline, ref: deal?.ref }),
    warn(note: RowNote) {
      if (warnings.length < MAX_WARNINGS) warnings.push(note);
      else if (warnings.length === MAX_WARNINGS) {
        const reason = `only the first ${MAX_WARNINGS.toLocaleString('en')} warnings are listed`;
        warnings.push({ row: note.row, reason });
      }
    },
    inRowOrder: () => ({ rejected: rejected.sort(byRow), warnings: warnings.sort(byRow) }),
  };
}
