import type { CellValue, Sheet } from './sheet';
import { SPREADSHEET_NAMESPACE, STYLES, XML_DECLARATION } from './workbook-parts';

const COLUMN_WIDTHS = { number: 14, text: 24 };
const DIGITS_IN_EXCEL = 15;
const FROZEN_HEADER = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
// XML cannot carry these, so a workbook spells them `_x000B_`. Text of that shape is spelled too.
const UNWRITABLE = /_(?=x[\da-f]{4})|[^\P{Cc}\t\n]|[\ufffe\uffff]/giu;

const spelled = (character: string) =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

const escaped = (text: string) =>
  text.replace(UNWRITABLE, spelled).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

function cellXml(place: string, value: CellValue | undefined, textStyle: number) {
  if (value === null || value === undefined || value === '') return '';
  // A longer number goes in as text, or saving the workbook would round it.
  const isNumber = typeof value === 'number' && +value.toPrecision(DIGITS_IN_EXCEL) === value;
  if (isNumber) return `<c r="${place}"><v>${value}</v></c>`;
  const text = `<t xml:space="preserve">${escaped(String(value))}</t>`;
  return `<c r="${place}" s="${textStyle}" t="inlineStr"><is>${text}</is></c>`;
}

function rowXml(row: number, values: (CellValue | undefined)[], textStyle: number) {
  const cells = values.map((value, index) => cellXml(columnName(index) + row, value, textStyle));
  return `<row r="${row}">${cells.join('')}</row>`;
}

/** Strings are inline: a table of shared ones could not be written until the last row. */
export async function* worksheetXml({ columns, numberColumns, batches }: Sheet) {
  // Formatted as text, a column also keeps a `0712…` or a `+1 free` that is typed in later.
  const formats = columns.map((column, index) => {
    const kind = numberColumns.includes(column) ? 'number' : 'text';
    const look = `width="${COLUMN_WIDTHS[kind]}" customWidth="1" style="${STYLES[kind]}"`;
    return `<col min="${index + 1}" max="${index + 1}" ${look}/>`;
  });
  let row = 1;
  yield (
    `${XML_DECLARATION}<worksheet xmlns="${SPREADSHEET_NAMESPACE}">` +
    `<sheetViews><sheetView workbookViewId="0">${FROZEN_HEADER}</sheetView></sheetViews>` +
    `<cols>${formats.join('')}</cols><sheetData>${rowXml(row, [...columns], STYLES.header)}`
  );
  for await (const records of batches) {
    const lines = records.map((record) => columns.map((column) => record[column]));
    yield lines.map((values) => rowXml(++row, values, STYLES.text)).join('');
  }
  yield '</sheetData></worksheet>';
}
