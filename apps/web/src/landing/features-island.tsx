import { messages } from '@synchronia/domain';
import { FeatureCarousel } from '@synchronia/ui';
import brand from '../assets/screenshots/brand.webp';
import explore from '../assets/screenshots/explore.webp';
import preserve from '../assets/screenshots/preserve.webp';
import save from '../assets/screenshots/save.webp';

const { features } = messages.landing;

const cards = [
  { ...features.explore, imageUrl: explore },
  { ...features.brand, imageUrl: brand },
  { ...features.save, imageUrl: save },
  { ...features.preserve, imageUrl: preserve },
];

export default function FeaturesIsland() {
  return <FeatureCarousel cards={cards} />;
}
