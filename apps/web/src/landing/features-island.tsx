import { useCoreMessages } from '@synchronia/design';
import { FeatureCarousel } from '@synchronia/ui';
import brand from '../assets/screenshots/brand.webp';
import explore from '../assets/screenshots/explore.webp';
import preserve from '../assets/screenshots/preserve.webp';
import save from '../assets/screenshots/save.webp';

export default function FeaturesIsland() {
  const { features } = useCoreMessages().landing;

  const cards = [
    { ...features.explore, imageUrl: explore },
    { ...features.brand, imageUrl: brand },
    { ...features.save, imageUrl: save },
    { ...features.preserve, imageUrl: preserve },
  ];
  return <FeatureCarousel cards={cards} />;
}
