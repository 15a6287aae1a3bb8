import { formatNumber } from '../../formatting/format-number';
import type { reviews as english } from '../reviews';

export const reviews: typeof english = {
  count: (count) => (count === 1 ? 'Maoni ya mtu 1' : `Maoni ya watu ${formatNumber(count)}`),
  outOfFive: (rating) => `Nyota ${rating} kati ya 5`,
  stars: (rating) => `Nyota ${rating}`,
  filter: 'Chuja kwa nyota',
  all: 'Yote',
  none: 'Bado hakuna maoni.',
  noneWithRating: 'Hakuna maoni yenye nyota hizi.',
  showAll: 'Onyesha maoni yote',
  redeemed: 'Alitumia vocha hapa',
  yours: 'Yako',
  write: 'Andika maoni',
  edit: 'Hariri maoni yako',
  rating: 'Nyota zako',
  ratingRequired: 'Chagua nyota 1 hadi 5',
  text: 'Maoni yako (si lazima)',
  isPublic: 'Wanunuzi wengine watayaona pamoja na jina na picha yako.',
  hidden: 'Timu ya Synchronia imeficha maoni yako, kwa hivyo wanunuzi wengine hawayaoni.',
  confirmFirst: 'Thibitisha barua pepe yako ili uandike maoni.',
  save: 'Hifadhi maoni',
  saved: 'Maoni yako yamehifadhiwa.',
  delete: 'Futa maoni',
  confirmDelete: 'Ndiyo, yafute milele',
  deleted: 'Maoni yako yamefutwa.',
};
