import { scratchFolder } from '@synchronia/testing';
import { diskFileStore } from '../platform/files/disk-file-store';
import { s3FileStore } from '../platform/files/s3-file-store';
import { readSettings } from '../app/settings/settings';

export const emptyDiskStore = () => diskFileStore(scratchFolder());

/** The store that these `S3_*` settings name. */
export const s3StoreFor = (env, keysPerPage = undefined) =>
  s3FileStore(readSettings(env).s3, keysPerPage);
