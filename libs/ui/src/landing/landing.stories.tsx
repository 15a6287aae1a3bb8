import { defaultLinks, LoginPanel } from '@synchronia/domain';
import { designStories, ignore, longText, press } from '@synchronia/stories';
import { FeatureCarousel } from './feature-carousel';
import { FeaturesSection, Hero } from './hero';
import { TopBar } from './top-bar';

const hero = (busyPanel?: LoginPanel) => (
  <Hero
    picture={{ url: '/landing/pictures/hero.small.webp' }}
    storeUrl={defaultLinks.appStore}
    busyPanel={busyPanel}
    onEnter={ignore}
  />
);

const carousel = ({
  headline,
  label,
  sentence: description,
}: Record<'headline' | 'label' | 'sentence', string>) => (
  <FeatureCarousel
    cards={[
      { title: headline, description, imageUrl: '/landing/screenshots/explore.webp' },
      { title: label, description, imageUrl: '/landing/screenshots/save.webp' },
    ]}
  />
);

// The landing page draws these with no store.
export default designStories({
  TopBar: {
    Default: { draw: () => <TopBar busyPanel={undefined} onEnter={ignore} />, isPage: true },
    Loading: {
      draw: () => <TopBar busyPanel={LoginPanel.login} onEnter={ignore} />,
      play: press('[aria-expanded]'),
    },
  },
  Hero: { Default: { draw: () => hero(), isPage: true }, Loading: () => hero(LoginPanel.signUp) },
  FeaturesSection: {
    Default: { draw: ({ words }) => <FeaturesSection carousel={carousel(words)} />, isPage: true },
    Loading: () => <FeaturesSection carousel={null} />,
  },
  FeatureCarousel: { Default: ({ words }) => carousel(words), LongText: longText },
});
