import { isStorableText } from '@synchronia/domain';
import type { RowNote } from './import-report';
import type { NamedDeal } from './storing/staging.repository';
import { matchKey } from './understanding/match-key';

export type RowNotes = ReturnType<typeof rowNotes>;

const byRow = (a: RowNote, b: RowNote) => a.row - b.row;
const storable = (text: string) => (isStorableText(text) ? text : '');

/** Collects an import's rejections and warnings, which its stages find out of order. */
export function rowNotes() {
  const rejected: RowNote[] = [];
  const warnings: RowNote[] = [];
  const named: NamedDeal[] = [];

  return {
    /** The deals that rejected rows name, which a sync must not end over a typing slip. */
    named,
    warn: (note: RowNote) => void warnings.push(note),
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
