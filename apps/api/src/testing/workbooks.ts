import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export const textCell = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
export const textRow = (values) => `<row>${values.map(textCell).join('')}</row>`;
export const TITLE_ROW = textRow(['business', 'category', 'deal', 'price']);

const link = (kind, to) => `<Relationship Id="${to}" Type="x/${kind}" Target="${to}"/>`;

/** The files of a workbook with one sheet. Each option is XML that goes inside one of them. */
export const workbookParts = ({
  sheet = TITLE_ROW,
  strings = '',
  formats = '',
  styles = '',
  book = '',
  links = '',
}) => ({
  '_rels/.rels': `<r>${link('officeDocument', 'xl/book.xml')}</r>`,
  'xl/book.xml': `<w><sheet name="Deals" r:id="sheet"/>${book}</w>`,
  'xl/_rels/book.xml.rels': `<r>${link('worksheet', 'sheet')}${link('styles', 'styles')}${link('sharedStrings', 'strings')}${links}</r>`,
  'xl/sheet': `<w>${sheet}</w>`,
  'xl/strings': `<sst>${strings}</sst>`,
  'xl/styles': `<s>${formats}<cellXfs>${styles}</cellXfs></s>`,
});

export function zipped(parts) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(parts)) {
    zip.addBuffer(Buffer.from(content), name, { compressionLevel: 1, mtime: new Date(2030, 0) });
  }
  zip.end();
  return buffer(zip.outputStream);
}

export const workbook = (inside) => zipped(workbookParts(inside));
