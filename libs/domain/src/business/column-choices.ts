import { useState } from 'react';
import type { SheetChoices, SheetLayout } from '../console/sheets.schemas';

const IGNORE = 'ignore';

/** The operator's choices for a sheet's columns, while they are being made. `chosen` are those of its last check. */
export function useColumnChoices(layout: SheetLayout, chosen: SheetChoices) {
  const [map, setMap] = useState(() => new Map(chosen.map.map((it) => [it.header, it.column])));
  const [set, setSet] = useState(() => new Map(chosen.set.map((it) => [it.column, it.value])));

  const headers = layout.headers.map((it) => ({ ...it, column: map.get(it.header) ?? it.column }));
  const isRead = (column: string) => headers.some((header) => header.column === column);
  const isMissing = (column: string) =>
    !isRead(column) && !(column === 'location' && isRead('latitude') && isRead('longitude'));
  const valued = [...new Set([...layout.missing.filter(isMissing), ...set.keys()])];
  const values = valued.map((column) => ({ column, value: set.get(column) ?? '' }));
  const choices: SheetChoices = {
    map: [...map].map(([header, column]) => ({ header, column })),
    set: values.filter(({ value }) => value.trim()),
  };

  return {
    headers,
    values,
    /** The other columns that can be given a value. */
    addable: layout.columns.filter((column) => !valued.includes(column)),
    choices,
    /** The header that had that column gives it up. */
    setColumn(header: string, column: string) {
      const rivals = column === 'images' ? [] : headers.filter((it) => it.column === column);
      const freed = column === IGNORE ? [] : rivals.map((it) => [it.header, IGNORE] as const);
      setMap(new Map([...map, ...freed, [header, column]]));
    },
    setValue: (column: string, value: string) => setSet(new Map([...set, [column, value]])),
  };
}
