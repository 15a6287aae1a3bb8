import { counted } from '../../catalogue';
import type { Manifest } from './manifest';

/** Such as "1,200 rows and 3 files". */
export function describeContents({ tables, files }: Pick<Manifest, 'tables' | 'files'>) {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${counted(rows, 'row')} and ${counted(files.length, 'file')}`;
}
