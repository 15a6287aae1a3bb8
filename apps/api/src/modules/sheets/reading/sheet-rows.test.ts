import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { textRow, TITLE_ROW, workbook } from '../../../testing/workbooks';
import { csvRowCounts } from './csv';
import { jsonRowCounts } from './json-entries';
import { openSource } from './open-source';
import { worksheetRowCounts } from './xlsx/open-workbook';

const path = join(scratchFolder(), 'file');
const list = (entry, count) => Array(count).fill(entry).join();

test.each([
  ['CSV', (count) => `Offers\n\nbusiness,category,deal,price\n${'A\n'.repeat(count)},,\n`],
  [
    'workbook',
    (count) =>
      workbook({
        sheet: textRow(['Offers']) + TITLE_ROW + '<row><c><v>1</v></c></row>'.repeat(count),
      }),
  ],
  ['JSON sheet', (count) => `{"deals":[${list('{"deal":1}', count)}]}`],
  ['JSON table', (count) => `[["business","category","deal","price"],${list('["A"]', count)}]`],
])('a %s opens with a million rows, and with one more is refused unparsed', async (_, make) => {
  writeFileSync(path, await make(1_000_000));
  await expect(openSource(path)).resolves.toBeInstanceOf(Function);
  writeFileSync(path, await make(1_000_001));
  await expect(openSource(path)).rejects.toThrow('more than 1,000,000 rows');
});

const csv = (pieces) => csvRowCounts(pieces, ';');
const NODE = '{"type":"node","id":1}';
const PLACE = '{"type":"node","tags":{"name":"a \\" }] \\\\"}}';

test.each([
  ['A;"x\n""\ny"\r\n;;\n"";" "\nA;12" pizza\nA;"x\ny"', csv],
  [
    `${TITLE_ROW}<row><c><v></v></c></row><x:row><x:v>1</x:v></x:row>${TITLE_ROW}`,
    worksheetRowCounts,
  ],
  [`{"notes":[${PLACE}],"elements":[${PLACE},${NODE},{},${PLACE},${PLACE}]}`, jsonRowCounts],
  [`${PLACE}\n${PLACE}\n{}\n${PLACE}`, jsonRowCounts],
])('%j has three rows, wherever it is cut into pieces', async (text, rowCounts) => {
  for (let cut = 0; cut < text.length; cut++) {
    let total = 0;
    for await (const count of rowCounts([text.slice(0, cut), text.slice(cut)], text))
      total += count;
    expect([cut, total]).toEqual([cut, 3]);
  }
});
