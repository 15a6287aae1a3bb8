import type { SourceRow } from '../source-row';
import { cellReader } from './cell-reader';
import { placeCells } from './place-cells';
import { Fault, type RowRecord } from './records';
import { understandBusiness } from './understand-business';
import { understandDeal } from './understand-deal';

export interface Understanding {
  record?: RowRecord;
  rejection?: string;
  warnings: string[];
}

/** Judges one row by itself. What depends on the stored deal is left to `completeDeal`. */
export function understandRow(source: SourceRow, regions: string[]): Understanding {
  if ('warning' in source) return { warnings: [source.warning] };
  if ('rejection' in source) return { rejection: source.rejection, warnings: [] };
  const text = 'place' in source ? placeCells(source.place) : source.cells;
  if (text instanceof Fault) return { rejection: text.reason, warnings: [] };

  const cells = cellReader(text);
  const business = understandBusiness(cells, regions);
  const deal = 'place' in source ? undefined : understandDeal(cells, source.monthFirst);
  const { faults, warnings } = cells;
  if (!business || faults.length) return { rejection: faults.join('; '), warnings };
  return { record: { row: source.row, business, deal }, warnings };
}
