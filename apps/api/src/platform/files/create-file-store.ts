import { join } from 'node:path';
import type { Settings } from '../settings';
import { diskFileStore } from './disk-file-store';
import { generatedValue } from './generated-value';
import { s3FileStore } from './s3-file-store';

type FileSettings = Pick<Settings, 's3' | 'dataDir'>;

const filesFolder = (dataDir: string) => join(dataDir, 'files');

export const createFileStore = ({ s3, dataDir }: FileSettings) =>
  s3 ? s3FileStore(s3) : diskFileStore(filesFolder(dataDir));

/** The same for servers that share their files, wherever each has mounted the folder. */
export const fileStoreId = ({ s3, dataDir }: FileSettings) =>
  s3 ? s3.bucket : generatedValue(join(filesFolder(dataDir), '.store-id'));
