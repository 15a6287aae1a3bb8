export const map = {
  title: 'Map of deals',
  keys: 'Arrow keys move the map, plus and minus zoom, and Tab goes to the pins.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  showRadius: 'Show the whole search area',
  searchHere: 'Search this area',
  loadTiles: 'Load streets (uses data)',
  pin: (price: string, headline: string) => `${price}: ${headline}`,
  cluster: (count: string, price: string) => `${count} deals from ${price}`,
  dealsHere: 'Deals at this spot',
  nothingHere: 'These deals are no longer on offer.',
  loading: 'Finding deals…',
  inView: (count: number, shown: string) =>
    count === 0 ? 'No deals in view' : count === 1 ? '1 deal in view' : `${shown} deals in view`,
};
