export const region = {
  // Deliberate: the lower-case "but".
  notServed: "Sorry, no services nearby. but we're working to change that",
  locationTimedOut: 'We did not get your location in time.',
  locationUnsupported: 'This browser cannot share its location.',
  chooseArea: 'Choose an area',
  chooseAreaLead: 'Pick a town or neighbourhood in Kenya, and browse it from anywhere.',
  searchAreas: 'Search towns and neighbourhoods',
  withDeals: 'With deals',
  otherAreas: 'Other areas',
  noAreaFound: 'No area has that name. Try the nearest town.',
  useMyLocation: 'Use my location',
  changeArea: 'Change area',
  near: (area: string) => `Near ${area}`,
  mapSpot: 'A spot on the map',
  yourLocation: 'Your location',
  fallbackArea: 'Nairobi (your location is off)',
  locating: 'Finding you…',
};
