import { browserLocalPersistence, indexedDBLocalPersistence } from 'firebase/auth';

/** Local storage first, since other tabs hear of its changes at once. With neither, memory is used. */
export const firebasePersistence = [browserLocalPersistence, indexedDBLocalPersistence];
