export const landing = {
  title: 'Synchronia · Deals near you in Kenya',
  login: 'Login',
  getStarted: 'Get Started',
  busy: 'just a sec',
  openMenu: 'Open menu',
  closeMenu: 'Close menu',
  menu: 'Menu',
  eyebrow: 'Made for Kenya',
  tagline: 'Next-level business services,',
  taglineEnd: 'right around the corner',
  description:
    'Find deals on food, fitness, travel and more near you. Go solo, or team up with friends and everyone pays less.',
  heroPicture: 'Deals on food, travel and wellness, pinned around a neighbourhood',
  storeBadgeLead: 'Get it on',
  storeBadge: 'Google Play',
  // Deliberate: "SYCHRONIA".
  featuresTitle: 'WITH SYCHRONIA YOU CAN',
  features: {
    explore: {
      title: 'Find it nearby',
      description: 'Explore nearby services, with filters for location, price and participants.',
    },
    brand: {
      title: 'Know who you buy from',
      description:
        "Immerse yourself in a brand's world: its updates, reviews, location and direct messaging.",
    },
    save: {
      title: 'Save it for later',
      description: 'Save your favourite posts with one tap on the heart.',
    },
    preserve: {
      title: 'Keep what you love',
      description: 'Preserve your favourites in one place, ready for when you are.',
    },
  },
  screenshot: (feature: string) => `The app's screen for: ${feature}`,
};
