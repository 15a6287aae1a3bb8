// Pinned at 1.5.0, which ships no types: 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, or returns false when another holds one. */
  export function tryLock(descriptor: number): boolean;
}
