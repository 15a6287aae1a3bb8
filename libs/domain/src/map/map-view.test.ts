import { formatMapView, readMapView } from './map-view';

test('a view survives the address', () => {
  const view = { latitude: -1.28639, longitude: 36.81722, zoom: 13 };
  expect(readMapView(formatMapView(view))).toEqual(view);
});

test.each(['', ',,', '1,2', '91,0,5', '0,181,5', '0,0,20', '0,0,1.5', 'a,b,c'])(
  '%j is no view',
  (text) => expect(readMapView(text)).toBeUndefined(),
);
