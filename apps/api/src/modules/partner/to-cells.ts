import type { Cells, Column } from '../sheets/source-row';

/** A request's fields as a sheet's row, in which null is an empty cell. */
export const toCells = (fields: Partial<Record<Column, string | number | null>>): Cells =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([column, value]) =>
      value === undefined ? [] : [[column, String(value ?? '')]],
    ),
  );
