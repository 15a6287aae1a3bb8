import type { Generated } from 'kysely';
import type { PictureKind } from '../../../platform/files/store-picture';

export interface PictureTables {
  /** A trigger adds each https address that a deal or a business lists. */
  outsidePictures: {
    kind: PictureKind;
    address: string;
    /** Of our copy, once there is one. */
    key: string | null;
    /** Why the last try failed. It finishes a sentence that starts with the address. */
    failure: string | null;
    attempts: Generated<number>;
    /** Null once it is copied or given up. */
    dueAt: Date | null;
  };
  looseFiles: { keyHash: string; since: Date };
}
