/** Makes each message of `english`, at any depth, read as `other`'s while `isWanted` says so. */
export function overlay<Section extends object>(
  english: Section,
  other: NoInfer<Section>,
  isWanted: () => boolean,
) {
  for (const key of Object.keys(english) as (keyof Section)[]) {
    const [original, translated] = [english[key], other[key]];
    if (typeof original === 'object' && original && !Array.isArray(original)) {
      overlay(original, translated as typeof original, isWanted);
    } else {
      Object.defineProperty(english, key, { get: () => (isWanted() ? translated : original) });
    }
  }
}
