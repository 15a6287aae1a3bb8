import type { DealImage } from './deal';

/** The address of a picture's narrowest size, which the server lists first. An outside one has only one. */
export const smallestSource = ({ url, srcset }: DealImage) => srcset?.split(' ')[0] ?? url;
