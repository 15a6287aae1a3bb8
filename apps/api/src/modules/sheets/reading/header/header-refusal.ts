import { quote } from '../../../catalogue';
import { IGNORE } from '../../choices';
import type { InputColumn } from '../../source-row';
import { readTrade } from '../../values/trades';
import { UnusableFile } from '../limits';
import { type Headed, holdsPosition, holdsPrices, mostly, readsAs } from './headed-columns';
import { MAX_TITLE_LENGTH } from './meanings';

const HEADERS_SHOWN = 60;

/** Flags that would make a file work, under a sentence that says what they do. */
export interface Remedy {
  purpose: string;
  flags: string[];
}

/** A header that cannot be used as it is. `reason` alone suits a reader who has no shell. */
export class HeaderRefusal extends UnusableFile {
  readonly reason: string;

  constructor(cause: string, where: string, columns: Headed[], remedies: Remedy[]) {
    super(cause);
    this.reason = this.message;
    const titles = columns.slice(0, HEADERS_SHOWN).map(({ title }) => quote(title));
    if (columns.length > HEADERS_SHOWN) titles.push(`and ${columns.length - HEADERS_SHOWN} more`);
    this.message = [
      this.reason,
      `Headers in ${where}: ${titles.join(', ')}`,
      ...remedies.map(({ purpose, flags }) => `${purpose}:\n  ${flags.join(' ')}`),
    ].join('\n');
  }
}

const forShell = (text: string) =>
  /^\w[\w=.,/-]*$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** What `--map` can call a column: its header, or its number where that is blank, repeated or unprintable. */
export function handleOf({ title, index }: Headed, columns: Headed[]) {
  const isUnique = columns.every((other) => other.index === index || other.title !== title);
  const isPlain = title.trim() && title.length <= MAX_TITLE_LENGTH && !/\p{C}/u.test(title);
  return isUnique && isPlain ? title : `#${index + 1}`;
}

export const mapFlag = (column: Headed, columns: Headed[], as: InputColumn | typeof IGNORE) =>
  `--map ${forShell(`${handleOf(column, columns)}=${as}`)}`;

/** What a shop's page says about an item, often in words: "No rating available", "In stock". */
const REMARK = /rating|review|stock|availab|discount|status|shipping|delivery|badge|currency|date/i;

const isWording = (column: Headed) =>
  !REMARK.test(column.title) &&
  mostly(
    column,
    (cell) => /\p{L}{3}/u.test(cell) && !/^(https?:|data:|\/|ksh|kes\b)|^[\d.]+ /i.test(cell),
  );

const isWithin = (least: number, most: number) => (column: Headed) =>
  mostly(column, (cell) => /\.\d{3}/.test(cell) && +cell >= least && +cell <= most);

/** "Hot chai" ends in a trade too, but headlines are neither single words nor repeated. */
const holdsTrades = (column: Headed) =>
  mostly(column, readsAs(readTrade)) &&
  (new Set(column.samples).size < column.samples.length ||
    mostly(column, (cell) => /^(\S+$|\[)/.test(cell)));

/** In the order of choosing, the most telling first. The degrees are those of East Africa. */
const LOOKS: [InputColumn, (column: Headed) => boolean][] = [
  ['location', (column) => mostly(column, holdsPosition)],
  ['latitude', isWithin(-12, 6)],
  ['longitude', isWithin(28, 42)],
  [
    'price',
    (column) =>
      holdsPrices(column) &&
      !/^$|unnamed|\b(id|no)\b|_id|rating|review|score|count/i.test(column.title),
  ],
  ['business', (column) => isWording(column) && !/brand|categor|colou?r|size/i.test(column.title)],
  ['category', holdsTrades],
  ['deal', isWording],
];

/** Columns that are in use, and may stand in for one that is missing. */
const STAND_INS: Partial<Record<InputColumn, string[]>> = {
  price: ['regular_price', 'price_per_participant'],
  deal: ['description'],
};

const EXAMPLES: Partial<Record<InputColumn, string>> = {
  business: 'Name of the business',
  location: '-1.2864,36.8172',
  latitude: '-1.2864',
  longitude: '36.8172',
  deal: 'Special offer',
  category: 'Treats',
  price: '1000',
};

/** For each missing column, an unused one whose cells look like it, or else a value to set. */
export function supplying(
  missing: InputColumn[],
  columns: Headed[],
  purpose = 'To import it',
): Remedy {
  const spare = new Set(columns.filter(({ isMapped }) => !isMapped));
  const lacking = new Set(missing);
  const flags: string[] = [];
  const candidate = (wanted: InputColumn, looksRight: (column: Headed) => boolean) =>
    [...spare].find(({ heading = '' }) => STAND_INS[wanted]?.includes(heading)) ??
    [...spare].find((column) => !column.heading && looksRight(column));

  for (const [wanted, looksRight] of LOOKS) {
    const isForPair = wanted === 'latitude' && lacking.has('location');
    const column = (lacking.has(wanted) || isForPair) && candidate(wanted, looksRight);
    if (!column) continue;
    flags.push(mapFlag(column, columns, wanted));
    spare.delete(column);
    lacking.delete(isForPair ? 'location' : wanted);
    if (isForPair) lacking.add('longitude');
  }
  for (const column of lacking) flags.push(`--set ${forShell(`${column}=${EXAMPLES[column]}`)}`);
  const examples = lacking.size ? ', with your own values after --set' : '';
  return { purpose: `${purpose}, add these${examples}`, flags };
}
