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

export const REQUIRED_COLUMNS: Column[] = ['business', 'deal', 'category', 'price'];

/** Figures that an export adds for people to read. An import passes over them in silence. */
export const FIGURE_COLUMNS = ['views', 'likes', 'claimed', 'redeemed'] as const;

/** A column that the sheet does not have is absent here. An empty cell is the empty text. */
export type Cells = Partial<Record<Column, string>>;

export type DayColumn = 'starts' | 'ends';

/** What reading hands to understanding, whatever the file's format. */
export type SourceRow = { row: number } & (
  | { cells: Cells; monthFirst?: DayColumn[] }
  | { place: unknown }
  | { warning: string }
  | { rejection: string; cells: Cells }
);

/** Streams a file's rows from the top, as often as it is called. */
export type ReadRows = () => AsyncIterable<SourceRow>;
