export interface Plan {
  /** The folder with the copy of the build. */
  product: string;
  seed: string;
  isShort: boolean;
}

/** A case passes when it has no faults. */
export interface Findings {
  faults: string[];
  figures: Record<string, string | number>;
}
