import { readSettings } from './settings';

test("tiles are OpenStreetMap's, with its credit, unless they are switched off", () => {
  expect(readSettings({}).tiles).toEqual({
    url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
    attribution: '© OpenStreetMap contributors',
    attributionUrl: 'https://www.openstreetmap.org/copyright',
  });
  expect(readSettings({ MAP_TILE_URL: 'none' }).tiles).toBeNull();
});

test.each([
  'https://tiles.example/{z}/{x}.png',
  'https://tiles.example/{z}/{x}/{y}.png?key={key}',
  'https://{z}.tiles.example/{x}/{y}.png',
  'tiles.example/{z}/{x}/{y}.png',
])('%s stops the start', (MAP_TILE_URL) => {
  expect(() => readSettings({ MAP_TILE_URL })).toThrow('The setting MAP_TILE_URL must be');
});
