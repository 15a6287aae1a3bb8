import type { region as english } from '../region';

export const region: typeof english = {
  notServed: 'Samahani, hakuna huduma karibu nawe, lakini tunalishughulikia',
  locationTimedOut: 'Hatukupata mahali ulipo kwa wakati.',
  locationUnavailable: 'Kifaa chako hakikuweza kupata mahali kilipo kwa sasa.',
  locationUnsupported: 'Kivinjari hiki hakiwezi kueleza mahali ulipo.',
  chooseArea: 'Chagua eneo',
  chooseAreaLead: 'Chagua mji au mtaa nchini Kenya, uone ofa zake ukiwa popote.',
  searchAreas: 'Tafuta miji na mitaa',
  withDeals: 'Yenye ofa',
  otherAreas: 'Maeneo mengine',
  noAreaFound: 'Hakuna eneo lenye jina hilo. Jaribu mji ulio karibu.',
  useMyLocation: 'Tumia mahali nilipo',
  changeArea: 'Badilisha eneo',
  near: (area) => `Karibu na ${area}`,
  yourLocation: 'Mahali ulipo',
  fallbackArea: 'Nairobi (mahali ulipo hapajulikani)',
  mapSpot: 'Mahali kwenye ramani',
  locating: 'Tunakutafuta…',
};
