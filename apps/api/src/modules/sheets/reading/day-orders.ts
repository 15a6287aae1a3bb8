import { type DayOrder, ordersOf, quote } from '../../catalogue';
import type { DayColumn, SourceRow } from '../source-row';

const DAY_COLUMNS = ['starts', 'ends'] as const;

/** The first row that can be read in that order alone. */
type Proofs = Partial<Record<DayOrder, { row: number; column: DayColumn }>>;

/** Whether `02/03/2031` has the day or the month first. `survey` sees every row before `settle`. */
export function dayOrders() {
  const proofs: Record<DayColumn, Proofs> = { starts: {}, ends: {} };
  const announced = new Set<DayColumn>();

  /** A column that shows no order of its own has that of the other. */
  const proofsFor = (column: DayColumn): Proofs =>
    Object.keys(proofs[column]).length ? proofs[column] : { ...proofs.starts, ...proofs.ends };

  return {
    survey(source: SourceRow) {
      if (!('cells' in source) || 'rejection' in source) return;
      for (const column of DAY_COLUMNS) {
        const [order, other] = ordersOf(source.cells[column] ?? '');
        if (order && !other) proofs[column][order] ??= { row: source.row, column };
      }
    },

    *settle(source: SourceRow): Generator<SourceRow> {
      if (!('cells' in source) || 'rejection' in source) return yield source;
      const { row, cells } = source;
      const monthFirst: DayColumn[] = [];
      const faults: string[] = [];
      for (const column of DAY_COLUMNS) {
        const { day, month } = proofsFor(column);
        const text = cells[column] ?? '';
        const orders = month ? ordersOf(text) : [];
        if (!month || !orders.includes('month')) continue;
        monthFirst.push(column);
        if (day && orders.includes('day')) {
          faults.push(
            `${column} ${quote(text)} may have the day or the month first, because row ${day.row} ` +
              `has the day first and row ${month.row} the month: write it as year-month-day`,
          );
        } else if (!day && !announced.has(column)) {
          announced.add(column);
          const proof = `${month.column} in row ${month.row}`;
          yield { row, warning: `the column ${column} was read month first, as ${proof} must be` };
        }
      }
      yield faults.length
        ? { row, cells, rejection: faults.join('; ') }
        : { ...source, monthFirst };
    },
  };
}
