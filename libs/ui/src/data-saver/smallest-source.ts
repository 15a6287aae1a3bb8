import type { DealImage } from '@synchronia/domain';

/** The server lists a picture's sizes narrowest first. An outside picture has only one. */
export const smallestSource = ({ url, srcset }: DealImage) => srcset?.split(' ')[0] ?? url;
