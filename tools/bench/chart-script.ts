// Redraws the performance page's chart from the ratios in its own tables.
import { readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../bootstrap/workspace.mjs';

const [LABEL_PX, TARGET_PX, ROW_PX, TOP_PX] = [360, 160, 22, 30];
const MOST_SHOWN = 2.5;
const WIDTH_PX = LABEL_PX + MOST_SHOWN * TARGET_PX + 100;

const bars = readFileSync(fromRoot('docs/performance.md'), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .flatMap(([, measure = '', , , ratio = '', target = '', result]) => {
    if (!ratio.includes('×')) return [];
    const share = parseFloat(ratio) / parseFloat(target.replace('at most ', ''));
    const label = measure.replace(/ \(.*/, '');
    return { label, ratio, result, share: /faster|as many/.test(ratio) ? 1 / share : share };
  });

const rows = bars.map(({ label, ratio, result, share }, index) => {
  const [y, width] = [TOP_PX + index * ROW_PX, Math.round(Math.min(share, MOST_SHOWN) * TARGET_PX)];
  return `<text x="${LABEL_PX - 8}" y="${y + 12}" text-anchor="end">${label}</text>
<rect x="${LABEL_PX}" y="${y}" width="${width}" height="15" fill="${result === 'pass' ? '#2a7f62' : '#c8553d'}"/>
<text x="${LABEL_PX + Math.max(width, TARGET_PX) + 6}" y="${y + 12}">${ratio}</text>`;
});

const [lineX, height] = [LABEL_PX + TARGET_PX, TOP_PX + bars.length * ROW_PX + 8];
writeFileSync(
  fromRoot('docs/pictures/performance.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH_PX} ${height}" font-family="sans-serif" font-size="12" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
${rows.join('\n')}
<path d="M${lineX} ${TOP_PX - 8}V${height}" stroke="#222"/>
<text x="${lineX}" y="16" text-anchor="middle">target (shorter is better)</text>
</svg>
`,
);
