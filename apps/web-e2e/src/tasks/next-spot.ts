// A grid over northern Kenya, far from the demo's towns. Its points are 27 km apart.
const CORNER = { latitude: 1, longitude: 36 };
const STEP_DEGREES = 0.25;
const COLUMNS = 19;
const ROWS = 9;

let taken = 0;

/** A place that no other spec of this run has. */
export function nextSpot() {
  const index = taken++;
  if (index >= COLUMNS * ROWS) throw new Error('Every spot is taken: share one within a spec.');
  return {
    latitude: CORNER.latitude + STEP_DEGREES * Math.floor(index / COLUMNS),
    longitude: CORNER.longitude + STEP_DEGREES * (index % COLUMNS),
  };
}
