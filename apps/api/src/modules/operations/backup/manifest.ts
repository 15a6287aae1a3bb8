import { array, type InferType, number, object, string, ValidationError } from 'yup';
import { counted } from '../../../platform/terminal/print-list';
import { migrations } from '../../../schema/migrations/migrations';

/** Raise it when an older release would misread an archive, and go on reading every earlier one. */
export const FORMAT_VERSION = 1;

export const MANIFEST_ENTRY = 'manifest.json';
export const tableEntry = (name: string) => `tables/${name}.jsonl`;
export const fileEntry = (key: string) => `files/${key}`;

const text = string().required();
const isPlainKey = (key: string) =>
  !/[\\\0]/.test(key) && key.split('/').every((part) => !['', '.', '..'].includes(part));

const manifestSchema = object({
  formatVersion: number().required().oneOf([FORMAT_VERSION]),
  createdAt: text,
  migrations: array(text).required().min(1),
  tables: array(
    object({
      name: text,
      columns: array(text).required(),
      rows: number().required().integer().min(0),
      sha256: text,
    }),
  ).required(),
  files: array(
    object({ key: text.test('plain', '${path} leads out of the store', isPlainKey), sha256: text }),
  ).required(),
}).required();

export type Manifest = InferType<typeof manifestSchema>;

const fromNewerRelease = (sign: string) =>
  new RefusedArchive(`was made by a newer Synchronia (${sign}). Upgrade this one, then restore`);

/** Refuses a manifest that this release cannot restore from. */
export function parseManifest(json: string): Manifest {
  const manifest = validate(json);
  const known = Object.keys(migrations);
  const unknown = manifest.migrations.find((name, index) => name !== known[index]);
  if (unknown) throw fromNewerRelease(`migration ${unknown}`);
  return manifest;
}

function validate(json: string) {
  try {
    const content = JSON.parse(json) as { formatVersion?: unknown } | null;
    // First, since a later format may have another shape.
    const version = content?.formatVersion;
    if (typeof version === 'number' && version > FORMAT_VERSION)
      throw fromNewerRelease(`format ${version}`);
    return manifestSchema.validateSync(content, { strict: true });
  } catch (error) {
    // Yup prints a wrong value whole, and a deep one overflows the stack.
    if (error instanceof RangeError) throw damaged(`${MANIFEST_ENTRY} is nested too deeply`);
    if (!(error instanceof SyntaxError || error instanceof ValidationError)) throw error;
    throw damaged(`${MANIFEST_ENTRY}: ${error.message}`);
  }
}

/** Why an archive cannot be restored. The message reads on from the file's name. */
export class RefusedArchive extends Error {}

export const damaged = (cause: string) =>
  new RefusedArchive(`is damaged, or is not a backup (${cause.replace(/\.$/, '')})`);

/** Such as "1,200 rows and 3 files". */
export function describeContents({ tables, files }: Pick<Manifest, 'tables' | 'files'>) {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${counted(rows, 'row')} and ${counted(files.length, 'file')}`;
}
