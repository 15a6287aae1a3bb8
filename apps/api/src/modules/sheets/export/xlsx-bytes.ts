import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { CellValue, Sheet } from './deal-rows';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SPREADSHEET_NAMESPACE = `${SCHEMAS}/spreadsheetml/2006/main`;
const WORKSHEET_PATH = 'xl/worksheets/sheet1.xml';

/** Positions in `cellXfs` below, where the number format 49 is "Text". */
const STYLES = { number: 0, text: 1, header: 2 };

/** Every file of a workbook with one sheet, but for that sheet. */
const WORKBOOK_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${CONTENT_TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${CONTENT_TYPE}.styles+xml"/>
    <Override PartName="/${WORKSHEET_PATH}" ContentType="${CONTENT_TYPE}.worksheet+xml"/>
  </Types>`,

  '_rels/.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/>
  </Relationships>`,

  'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="Deals" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,

  'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/>
    <Relationship Id="rId2" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/>
  </Relationships>`,

  'xl/styles.xml': `<styleSheet xmlns="${SPREADSHEET_NAMESPACE}">
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="3">
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
      <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};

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

/** The sheet as an XLSX workbook, zipped as its rows arrive. */
export function xlsxBytes(sheet: Sheet): Readable {
  const zip = new ZipFile();
  const bytes = zip.outputStream.pipe(new PassThrough());
  const worksheet = Readable.from(worksheetXml(sheet), { objectMode: false });
  // The zip passes on no error of what it reads, and would wait for ever.
  for (const source of [zip, worksheet]) source.on('error', (error: Error) => bytes.destroy(error));

  for (const [path, xml] of Object.entries(WORKBOOK_PARTS)) {
    zip.addBuffer(Buffer.from(XML_DECLARATION + xml), path);
  }
  zip.addReadStream(worksheet, WORKSHEET_PATH);
  zip.end();
  return bytes;
}
