import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { runCommand } from '../../testing/in-process-command';
import {
  byteMutation,
  FUZZ_TIMEOUT_MS,
  fuzzOptions,
  jsonMutation,
  oddText,
  tokenMutation,
} from '../../testing/mutations';
import { useTestServer } from '../../testing/test-server';
import { textCell, textRow, workbookParts, zipped } from '../../testing/workbooks';
import { UnusableFile } from './reading/limits';
import { openSource } from './reading/open-source';
import { understandRow } from './understand-row';

const server = useTestServer();
const folder = scratchFolder();
const path = join(folder, 'file');

const DEAL = {
  ...{ business: 'Gym', latitude: -1.3, longitude: 36.79, category: 'Fitness', deal: 'Pass' },
  ...{ price: 500, ends: '2031-02-03', city: 'Nairobi', whatsapp: '0712 345 678', ref: 'A1' },
  ...{ hours: 'Mo-Fr 08:00-17:00', description: 'Towels', regular_price: 900, stock: 9 },
  ...{ participants: 4, price_per_participant: 400, starts: '1 Jan 2020' },
  ...{ logo: 'https://pictures.example/a.png', images: 'https://pictures.example/b.png' },
};
const DEALS = [DEAL, { ...DEAL, deal: 'Swim', ref: 'A2' }];
const TABLE = [Object.keys(DEAL), ...DEALS.map(Object.values)];
const tags = { name: 'Inn', phone: '+254712345678', opening_hours: '24/7', 'addr:city': 'Thika' };
const point = { lat: -1.3, lon: 36.9 };
const ELEMENTS = [
  { type: 'node', id: 1, ...point, tags },
  { type: 'way', id: 2, nodes: [1, 3], tags },
  { type: 'node', id: 3, lat: -1.2, lon: 36.8 },
  { type: 'relation', members: [{ geometry: [point] }], tags },
];
const FEATURES = [
  { type: 'Point', coordinates: [36.9, -1.3] },
  { type: 'Polygon', coordinates: [[[36.8, -1.2]], [[36.9, -1.4]]] },
].map((geometry) => ({ type: 'Feature', geometry, properties: tags }));

const PARTS = workbookParts({
  sheet: `${textRow(TABLE[0])}<row r="2" hidden="0"><c r="A2" t="s"><v>0</v></c><c r="B2" t="n"><v>-1.3</v></c><c s="0"><v>36.79</v></c>${textCell('Fitness')}<c t="str"><f>A1</f><v>Pass</v></c><c r="F2" s="2"><v>500</v></c><c s="1"><v>47882</v></c><c r="J2" s="3"><v>7</v></c></row>${textRow(TABLE[2])}<mergeCell ref="A2:A3"/>`,
  strings: '<si><r><t>Gym</t></r><rPh><t>jim</t></rPh></si>',
  formats: '<numFmt numFmtId="164" formatCode="0.00"/><numFmt numFmtId="165" formatCode="0000"/>',
  styles: [0, 14, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join(''),
  book: '<workbookPr date1904="0"/>',
});
const xmlValue = fc.oneof(
  oddText.map((text) => text.replace(/[\0\p{Surrogate}"<&]/gu, escapeUnit)),
  fc.constantFrom('XFD2', 'ZZZZZZZZ9', 'A2:ZZZ99999999999', 'ZZZ2:ZZZ3', '&#0;', '&constructor;'),
  fc.stringMatching(/^[0#?/.,%$hmsyeE+@*_;[\]<>= -]{1,12}$/).map((it) => it.replace(/</g, '&lt;')),
);
const escapeUnit = (unit) => `_x${unit.charCodeAt(0).toString(16).padStart(4, '0')}_`;
const xmlMutation = fc.oneof(
  tokenMutation(/(?<==")[^"]*(?=")/g, xmlValue),
  tokenMutation(/(?<=<[tv]>)[^<]+|(?<=formatCode=")[^"]*/g, xmlValue),
  tokenMutation(/(?<= )[\w:]+(?==")|(?<=<)\w+(?= [^>]*\/>)/g, xmlValue),
  tokenMutation(
    /<[^>]*>/g,
    fc.constantFrom('', '<a>'.repeat(20_000), '<!DOCTYPE a [<!ENTITY b "&b;">]>', '<![CDATA['),
  ),
  byteMutation,
);
const partName = fc.constantFrom(...Object.keys(PARTS), ...Array(5).fill('xl/sheet'), 'xl/styles');

/** Each kind of file is an arbitrary `[make, ...inputs]`. */
const file = (make, ...inputs) => fc.tuple(fc.constant(make), ...inputs);
const mutated = (content, ...mutations) =>
  file((mutate) => mutate(content), fc.oneof(byteMutation, ...mutations));
const json = (value) => mutated(JSON.stringify(value), jsonMutation, jsonMutation);
const cellMutation = tokenMutation(
  /[^,\t\n]+/g,
  fc.oneof(
    oddText,
    oddText.map((text) => `"${text.replaceAll('"', '""')}"`),
  ),
);
const sheet = (separator) => TABLE.map((cells) => cells.join(separator)).join('\n');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

const FILES = {
  CSV: fc.oneof(
    mutated(sheet(','), cellMutation, cellMutation),
    mutated(fixture('as-typed.csv')),
    file((hint) => `sep=${hint[0]}\n${sheet(hint[0])}`, oddText),
  ),
  TSV: file(
    (mutate, encoding) => iconv.encode(String(mutate(sheet('\t'))), encoding, { addBOM: true }),
    fc.oneof(cellMutation, byteMutation),
    fc.constantFrom('utf-8', 'utf-16le', 'utf-32be', 'windows-1252'),
  ),
  XLSX: file(
    (name, mutate) => zipped({ ...PARTS, [name]: mutate(PARTS[name]) }),
    partName,
    xmlMutation,
  ),
  "XLSX's zip": mutated(fixture('as-typed.xlsx')),
  'JSON sheet': fc.oneof(
    json({ deals: DEALS }),
    json(TABLE),
    mutated(DEALS.map((deal) => JSON.stringify(deal)).join('\n'), jsonMutation),
  ),
  Overpass: json({ version: 0.6, elements: ELEMENTS }),
  GeoJSON: json({ type: 'FeatureCollection', features: FEATURES }),
  'place list': json([
    { ...point, metadata: tags },
    { name: 'Spa', lat: '-1.2', lng: '36.8' },
  ]),
};

/** One line. Where the header is at fault, its titles and the flags that would mend it follow. */
const REFUSAL =
  /^The file \P{Cc}{5,300}\. Nothing was imported\.(\nHeaders in \P{Cc}+(\n\P{Cc}+:\n {2}--\P{Cc}+){0,2})?\n?$/u;

async function outcomes() {
  const seen = [];
  try {
    for await (const source of (await openSource(path))()) {
      const { record, rejection, warnings } = understandRow(source, ['KE']);
      expect(Number.isInteger(source.row) && source.row > 0).toBe(true);
      expect(record ?? rejection ?? warnings[0]).toBeTruthy();
      for (const note of warnings.concat(rejection ?? []))
        expect(note).toMatch(/^\P{Cc}{5,2000}$/u);
      seen.push(record ? 'record' : 'note');
    }
  } catch (error) {
    if (!(error instanceof UnusableFile)) throw error;
    expect(error.message).toMatch(REFUSAL);
    seen.push('unusable');
  }
  return seen;
}

test.each(Object.keys(FILES))(
  'a damaged %s file gives records, named rows or one clear refusal',
  async (kind) => {
    const seen = new Set();
    const property = fc.asyncProperty(FILES[kind], async ([make, ...inputs]) => {
      writeFileSync(path, await make(...inputs));
      for (const outcome of await outcomes()) seen.add(outcome);
    });
    await fc.assert(property, fuzzOptions());
    // Or the damage is too heavy, or too light, to show anything.
    expect([...seen]).toEqual(expect.arrayContaining(['record', 'unusable']));
    expect({}.polluted).toBeUndefined();
  },
  FUZZ_TIMEOUT_MS,
);

test(
  'the database takes exactly what an import of a damaged file reports',
  async () => {
    const count = async (table) =>
      (await server.db.selectFrom(table).select('id').execute()).length;
    const totals = { businesses: 0, deals: 0 };
    const anyFile = fc.oneof(...Object.values(FILES), FILES.CSV, FILES.XLSX, FILES['JSON sheet']);
    const property = fc.asyncProperty(anyFile, async ([make, ...inputs]) => {
      writeFileSync(path, await make(...inputs));
      const result = await runCommand(server, folder, 'import', 'file', '--json', '--sync');
      if (result.exitCode) {
        expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(REFUSAL) });
      }
      for (const table of Object.keys(totals)) {
        totals[table] += result.json?.[table].created ?? 0;
        expect(await count(table)).toBe(totals[table]);
      }
    });
    await fc.assert(property, fuzzOptions(0.4));
    expect(totals.deals).toBeGreaterThan(0);
  },
  FUZZ_TIMEOUT_MS,
);
