import { paths } from '@synchronia/domain';
import { createContext, use } from 'react';

/** Where the links to a deal, a business and a group lead below it. A public page has its own. */
export const OfferPaths = createContext<Pick<typeof paths, 'deal' | 'business' | 'group'>>(paths);

/** The addresses of the nearest `OfferPaths`, or else the signed-in app's. */
export const useOfferPaths = () => use(OfferPaths);
