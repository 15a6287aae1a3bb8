export const CATEGORIES = [
  'Culture - Arts',
  'Fine Dining',
  'Fitness',
  'Fun - Games',
  'Nightlife',
  'Outdoor',
  'Photography',
  'Treats',
  'Travel - Tours',
  'Wellness',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** `Culture - Arts` becomes `culture-arts`. */
export const categorySlug = (category: Category) => category.toLowerCase().replace(/\W+/g, '-');
