import type { SheetChoices } from '@synchronia/domain';
import { OperatorError } from '../../platform/errors';
import { quote } from '../catalogue';
import { type Cells, INPUT_COLUMNS, type InputColumn } from './source-row';
import { understandRow } from './understand-row';

/** In place of a column, for a header that is not to be read. */
export const IGNORE = 'ignore';

/** What the operator supplies where a file falls short. */
export interface Choices {
  set: Cells;
  map: Map<string, InputColumn | typeof IGNORE>;
}

export const NO_CHOICES: Choices = { set: {}, map: new Map() };

const GOOD_ROW: Cells = { business: 'A', deal: 'A', category: 'Treats', price: '1' };
const LEFT_OUT = ', so it was left out';

const badChoice = (flag: string, reason: string) =>
  new OperatorError(`${flag}: ${reason}. Nothing was imported.`, 'unusable');

/** From the values of `--set COLUMN=VALUE` and `--map HEADER=COLUMN`. Only a column's name has no `=`. */
export function choicesOfFlags(set: string[] = [], map: string[] = []): SheetChoices {
  function halves(flag: string, form: string, text: string, at: number) {
    if (at < 1) throw badChoice(flag, `${quote(text)} is not written as ${form}`);
    return [text.slice(0, at), text.slice(at + 1)] as const;
  }
  return {
    set: set
      .map((text) => halves('--set', 'COLUMN=VALUE', text, text.indexOf('=')))
      .map(([column, value]) => ({ column, value })),
    map: map
      .map((text) => halves('--map', 'HEADER=COLUMN', text, text.lastIndexOf('=')))
      .map(([header, column]) => ({ header, column })),
  };
}

function columnNamed(flag: string, typed: string) {
  const name = typed.trim().toLowerCase().replace(/[ -]/g, '_');
  const column = INPUT_COLUMNS.find((known) => known === name);
  if (column) return column;
  throw badChoice(flag, `${quote(typed)} is not a column. They are ${INPUT_COLUMNS.join(', ')}`);
}

/** Refuses here, once, what would otherwise spoil every row. */
export function checkChoices(given: SheetChoices): Choices {
  const { set, map }: Choices = { set: {}, map: new Map() };
  for (const { column: typed, value } of given.set) {
    const column = columnNamed('--set', typed);
    if (column in set) throw badChoice('--set', `${column} is given twice`);
    if (!value.trim()) throw badChoice('--set', `${column} has no value`);
    set[column] = value;
    const position = column.endsWith('itude') && { latitude: '0', longitude: '0' };
    const cells = { ...GOOD_ROW, ...position, [column]: value };
    const { rejection, warnings } = understandRow({ row: 0, cells });
    const fault = rejection ?? warnings.find((warning) => warning.endsWith(LEFT_OUT));
    if (fault)
      throw badChoice('--set', fault.replace(LEFT_OUT, '').replace(/: write one of.*/, ''));
  }
  for (const { header, column: typed } of given.map) {
    const column = typed.trim().toLowerCase() === IGNORE ? IGNORE : columnNamed('--map', typed);
    if (map.has(header)) throw badChoice('--map', `${quote(header)} is given twice`);
    if (column !== IGNORE && column !== 'images' && [...map.values()].includes(column)) {
      throw badChoice('--map', `two headers are given as ${column}`);
    }
    map.set(header, column);
  }
  return { set, map };
}
