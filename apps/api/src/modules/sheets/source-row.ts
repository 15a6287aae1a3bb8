export const COLUMNS = [
  'business',
  'city',
  'address',
  'landmark',
  'latitude',
  'longitude',
  'whatsapp',
  'hours',
  'logo',
  'ref',
  'deal',
  'category',
  'description',
  'conditions',
  'valid',
  'price',
  'regular_price',
  'participants',
  'price_per_participant',
  'starts',
  'ends',
  'stock',
  'images',
] as const;

export type Column = (typeof COLUMNS)[number];

/** An import also takes two that stand in for others, and that an export never writes. */
export const INPUT_COLUMNS = ['location', ...COLUMNS, 'discount'] as const;

export type InputColumn = (typeof INPUT_COLUMNS)[number];

const DEAL_COLUMNS = new Set<unknown>(INPUT_COLUMNS.slice(INPUT_COLUMNS.indexOf('ref')));

export const isDealColumn = (name: string | undefined) => DEAL_COLUMNS.has(name);

/** Figures that an export adds for people to read. An import passes over them in silence. */
export const FIGURE_COLUMNS = ['views', 'likes', 'claimed', 'redeemed'] as const;

/** A column that the sheet does not have is absent here. An empty cell is the empty text. */
export type Cells = Partial<Record<InputColumn, string>>;

export type DayColumn = 'starts' | 'ends';

/** What reading hands to understanding, whatever the file's format. */
export type SourceRow = { row: number } & (
  | { cells: Cells; monthFirst?: DayColumn[]; isPlace?: boolean }
  | { place: unknown; set?: Cells }
  | { warning: string }
  | { rejection: string; cells: Cells }
);

/** Streams a file's rows from the top, as often as it is called. */
export type ReadRows = () => AsyncIterable<SourceRow>;
