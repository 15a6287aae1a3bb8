interface Props {
  /** One of `@mdi/js`. */
  path: string;
  size?: number;
}

/** Decoration only: whatever holds it carries the name. */
export function Icon({ path, size = 24 }: Props) {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <path d={path} fill="currentColor" />
    </svg>
  );
}
