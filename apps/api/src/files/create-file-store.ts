import { join } from 'node:path';
import type { Settings } from '../settings/settings';
import { diskFileStore } from './disk-file-store';
import { s3FileStore } from './s3-file-store';

export const createFileStore = ({ s3, dataDir }: Pick<Settings, 's3' | 'dataDir'>) =>
  s3 ? s3FileStore(s3) : diskFileStore(join(dataDir, 'files'));
