/** How far a search reaches when it is limited to an area. */
export const EXPLORE_RADIUS_METRES = 25_000;
