import { placeTiles } from './place-tiles';

const WINDOW = { widthPx: 400, heightPx: 180 };

test("four tiles meet at the middle of the world's map", () => {
  expect(placeTiles('{z}/{x}/{y}', { latitude: 0, longitude: 0 }, WINDOW)).toEqual([
    { url: '16/32767/32767', leftPx: -256, topPx: -256 },
    { url: '16/32768/32767', leftPx: 0, topPx: -256 },
    { url: '16/32767/32768', leftPx: -256, topPx: 0 },
    { url: '16/32768/32768', leftPx: 0, topPx: 0 },
  ]);
});

test('Nairobi is east and south of there', () => {
  const point = { widthPx: 1, heightPx: 1 };
  const [tile] = placeTiles('{z}/{x}/{y}', { latitude: -1.286389, longitude: 36.817223 }, point);
  expect(tile.url).toBe('16/39470/33002');
});
