import { dirname } from 'node:path';
import type { SheetChoices, SheetLayout } from '@synchronia/domain';
import { type Actor, assertOperator } from '../../platform/actor';
import type { Services } from '../../platform/services';
import {
  Fault,
  type ImportEntry,
  type ImportOptions,
  importStock,
  type PictureKind,
  quote,
  resolvePicture,
} from '../catalogue';
import { checkChoices } from './choices';
import { folderPictures } from './folder-pictures';
import { dayOrders } from './reading/day-orders';
import { openSource } from './reading/open-source';
import type { SourceRow } from './source-row';
import { understandRow } from './understand-row';

/** A short file that is unusable gets its one line, with no progress bar above it. */
const QUIET_ROWS = 10_000;

const TEXT_COLUMNS = ['business', 'city', 'deal', 'description'] as const;

/** What a wrong encoding leaves of an accent or a curly quote: UTF-8's, or an old Mac's or DOS's. */
const GARBLED = /Ã[\xa0-\xbf]|â€|\p{L}\ufffd|[a-z][ŽÕ‚]/u;

type Rows = Iterable<SourceRow> | AsyncIterable<SourceRow>;

interface FileOptions extends ImportOptions {
  choices?: SheetChoices;
  /** Hears what each header was taken for, also when the file is then refused. */
  onLayout?(layout: SheetLayout): void;
  onReading?(share: number): void;
}

/** Imports a deal sheet or a file of places, with the pictures that lie beside it. */
export async function importFile(
  openServices: () => Promise<Services>,
  actor: Actor,
  path: string,
  { choices = { set: [], map: [] }, onLayout, onReading, ...options }: FileOptions = {},
) {
  assertOperator(actor);
  const readRows = await openSource(path, { choices: checkChoices(choices), onLayout });
  // A first pass refuses a broken or overlong file before the slow work starts.
  const orders = dayOrders();
  let lastRow = 0;
  for await (const source of readRows()) {
    options.signal?.throwIfAborted();
    if (source.row > QUIET_ROWS) onReading?.(0);
    orders.survey(source);
    lastRow = source.row;
  }

  async function* watchedRows() {
    for await (const source of readRows()) {
      onReading?.(source.row / lastRow);
      yield* garbledTexts(source);
      yield* orders.settle(source);
    }
  }

  const services = await openServices();
  const pictures = folderPictures(services, dirname(path));
  const entries = sheetEntries(watchedRows(), services.settings.regions, pictures.findKey);
  return importStock(services, actor, entries, {
    ...options,
    beforeStoring: pictures.publish,
  }).finally(pictures.discard);
}

/** What the catalogue is handed of each row. A picture that is unusable is left out. */
export async function* sheetEntries(
  rows: Rows,
  regions: string[],
  findKey: (name: string, kind: PictureKind) => Promise<string>,
): AsyncGenerator<ImportEntry> {
  for await (const source of rows) {
    const { row } = source;
    const { record, rejection, warnings } = understandRow(source, regions);

    async function resolveAll(kind: PictureKind, names: string[]) {
      const pictures = new Set<string>();
      for (const name of names) {
        const picture = await resolvePicture(kind, name, (file) => findKey(file, kind));
        if (picture instanceof Fault) warnings.push(`${picture.reason}, so it was left out`);
        else pictures.add(picture);
      }
      return [...pictures];
    }

    if (record?.business.logo)
      [record.business.logo] = await resolveAll('logos', [record.business.logo]);
    if (record?.deal?.images) record.deal.images = await resolveAll('deals', record.deal.images);
    for (const warning of warnings) yield { row, warning };
    if (rejection) yield { row, rejection, names: 'cells' in source ? source.cells : undefined };
    if (record) yield record;
  }
}

function* garbledTexts(source: SourceRow): Generator<SourceRow> {
  if (!('cells' in source)) return;
  for (const column of TEXT_COLUMNS) {
    const text = source.cells[column] ?? '';
    if (!GARBLED.test(text)) continue;
    yield {
      row: source.row,
      warning: `${column} ${quote(text)} looks garbled by a wrong encoding`,
    };
  }
}
