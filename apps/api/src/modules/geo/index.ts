// Where things are: the served region, named areas, and the grids that positions are indexed by.
export { areaNameAt, AREAS, circleOfArea, townAt } from './areas';
export { cellsTouching, type Circle, circleVector, spotsWithin } from './grid';
export { assertServed, isInServedRegion, positionIn } from './served-region';
