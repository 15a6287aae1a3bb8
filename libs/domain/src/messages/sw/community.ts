import type { community as english } from '../community';

export const community: typeof english = {
  title: 'Jumuiya',
  prompt: 'Chagua mtu uone wasifu wake',
  empty: 'Bado hakuna mtu mwingine ndani ya km 50. Jaribu eneo jingine.',
  noLocation: 'Hatuwezi kuonyesha watu walio karibu bila kujua mahali ulipo.',
  badRadius: (max) => `distance iwe neno hilo, au idadi ya mita kuanzia 1 hadi ${max}`,
  online: 'Mtandaoni',
  verified: 'Amethibitishwa',
  away: (distance) => `Umbali wa takriban ${distance}`,
  downloadApp: 'Pakua programu upate huduma zaidi',
  yourLocationOff: 'Mahali ulipo hapajulikani',
};
