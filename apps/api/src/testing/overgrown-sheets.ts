import { textCell, TITLE_ROW, workbook } from './workbooks';

const HEAD = 'business,category,deal,price';
const MB = 2 ** 20;
const each = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('');
const shared = (count) => `<row>${'<c t="s"><v>0</v></c>'.repeat(count)}</row>`;
const longString = `<si><t>${'a'.repeat(30_000)}</t></si>`;
const sheet = (xml) => workbook({ sheet: TITLE_ROW + xml });

/** `[what, make, cause]`: files within 200 MB that would grow far past it as they are read. */
export const OVERGROWN_SHEETS = [
  ['a CSV row of separators', () => `${HEAD}\n${','.repeat(30 * MB)}`, 'row 2 is over 1 MB'],
  ['a far heading', () => `${','.repeat(2000)}${HEAD}`, '1,000 columns'],
  ['new keys in each entry', () => each(2000, (n) => `{"deal":1,"key ${n}":1}\n`), '1,000 columns'],
  ['deep JSON', () => '['.repeat(30 * MB), '100 levels'],
  ['a far cell', () => sheet('<row><c r="XFD2"><v>1</v></c></row>'.repeat(9999)), '1,000 columns'],
  ['a huge cell', () => sheet(`<row>${textCell('a'.repeat(30 * MB))}</row>`), '1 MB in one cell'],
  ['a huge tag', () => sheet(`<row ${each(300_000, (n) => `a${n}="" `)}/>`), '1 MB in one cell'],
  [
    'a shared text of many runs',
    () => workbook({ strings: `<si>${`<t>${'a'.repeat(999)}</t>`.repeat(2000)}</si>` }),
    '1 MB in one cell',
  ],
  [
    'a shared text across a row',
    () => workbook({ sheet: TITLE_ROW + shared(40), strings: longString }),
    'over 1 MB in row 2',
  ],
  [
    'a shared text down a sheet',
    () => workbook({ sheet: TITLE_ROW + shared(30).repeat(300), strings: longString }),
    '200 MB of text',
  ],
  ['endless shared texts', () => workbook({ strings: '<si/>'.repeat(5_000_001) }), '5,000,000 sh'],
  ['endless styles', () => workbook({ styles: '<xf/>'.repeat(6_000_000) }), '100,000 styles'],
  [
    'endless number formats',
    () =>
      workbook({
        formats: each(1001, (n) => `<numFmt numFmtId="${n}" formatCode="${n}%"/>`),
        styles: each(1001, (n) => `<xf numFmtId="${n}"/>`),
      }),
    '1,000 number formats',
  ],
  [
    'a huge number format',
    () => workbook({ formats: `<numFmt formatCode="${'['.repeat(50_000)}"/>` }),
    '1,000 characters in a number format',
  ],
  ['endless links', () => workbook({ links: '<Relationship/>'.repeat(99_999) }), '10,000 parts'],
  ['endless merges', () => sheet('<mergeCell ref="A2:A3"/>'.repeat(1_000_001)), 'merged cells'],
  ['one sheet listed twice', () => workbook({ book: '<sheet r:id="sheet"/>' }), 'damaged'],
  ['half a row number', () => sheet(`<row r="2.5">${textCell('A')}</row>`), 'damaged'],
];
