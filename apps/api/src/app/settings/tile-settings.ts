import type { Settings } from '../../platform/settings';
import type { SettingReader } from './setting-reader';

const OPEN_STREET_MAP = {
  url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
  attribution: '© OpenStreetMap contributors',
  attributionUrl: 'https://www.openstreetmap.org/copyright',
};

function isTileTemplate(value: string) {
  const placeholders = [...new Set(value.match(/\{[^}]*\}/g))].sort().join('');
  const hasPlainHost = /^https?:\/\/[\w.:[\]-]+\//.test(value);
  return placeholders === '{x}{y}{z}' && hasPlainHost && URL.canParse(value);
}

export function readTiles(read: SettingReader) {
  const expected = 'none, or an http or https address whose path holds {z}, {x} and {y}';
  const url = read.parsed('MAP_TILE_URL', expected, (value) => {
    if (/^none$/i.test(value)) return null;
    return isTileTemplate(value) ? value : undefined;
  });
  if (url === null) return null;
  // Most tile servers draw OpenStreetMap's data, so its credit stays until it is replaced.
  return {
    url: url ?? OPEN_STREET_MAP.url,
    attribution: read.text('MAP_ATTRIBUTION') ?? OPEN_STREET_MAP.attribution,
    attributionUrl:
      read.url('MAP_ATTRIBUTION_URL', ['https', 'http']) ?? OPEN_STREET_MAP.attributionUrl,
  };
}

/** For the content security policy, which otherwise allows only our own pictures. */
export const tileOrigins = (tiles: Settings['tiles']) => (tiles ? [new URL(tiles.url).origin] : []);
