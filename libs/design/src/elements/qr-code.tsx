import { encode } from 'uqr';

interface Props {
  text: string;
  label: string;
  /** Six pixels a module unless given. */
  width?: number | string;
}

/** Black on white in both schemes, since scanners expect that. */
export function QrCode({ text, label, width }: Props) {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const modules = data.flatMap((line, y) =>
    line.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ width: width ?? size * 6, maxWidth: '100%', background: 'white', borderRadius: 12 }}
    >
      <path d={modules.join('')} fill="black" />
    </svg>
  );
}
