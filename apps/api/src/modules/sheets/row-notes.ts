import { isStorableText, limits } from '@synchronia/domain';
import type { RowNote } from './import-report';
import type { NamedDeal } from './storing/staging.repository';
import { matchKey } from './understanding/match-key';

export type RowNotes = ReturnType<typeof rowNotes>;

const byRow = (a: RowNote, b: RowNote) => a.row - b.row;
// No stored name is longer, and the key of a huge one is slow to make.
const storable = (text: string) =>
  text.length <= 4 * limits.headlineLength && isStorableText(text) ? text : '';

/** A row can earn dozens, and all are held in memory until the report. */
const MAX_WARNINGS = 1_000_000;

/** Collects an import's rejections and warnings, which its stages find out of order. */
export function rowNotes() {
  const rejected: RowNote[] = [];
  const warnings: RowNote[] = [];
  const named: NamedDeal[] = [];

  return {
    /** The deals that rejected rows name, which a sync must not end over a typing slip. */
    named,
    warn(note: RowNote) {
      if (warnings.length < MAX_WARNINGS) warnings.push(note);
      else if (warnings.length === MAX_WARNINGS) {
        const reason = `only the first ${MAX_WARNINGS.toLocaleString('en')} warnings are listed`;
        warnings.push({ row: note.row, reason });
      }
    },
    reject(note: RowNote, business = '', headline = '', ref = '') {
      rejected.push(note);
      named.push({
        nameKey: matchKey(storable(business)),
        headlineKey: matchKey(storable(headline)),
        ref: storable(ref).trim(),
      });
    },
    inRowOrder: () => ({ rejected: rejected.sort(byRow), warnings: warnings.sort(byRow) }),
  };
}
