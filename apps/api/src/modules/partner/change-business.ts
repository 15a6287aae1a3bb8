import type { BusinessChanges } from '@synchronia/domain';
import type { Services } from '../../platform/services';
import { applyBusinessEdits } from '../catalogue';
import { inStockTurn } from './in-stock-turn';
import { partnerPictures } from './partner-pictures';
import { faultsRefusal } from './refuse-faults';
import { toCells } from './to-cells';

export const changeBusiness = (
  services: Pick<Services, 'settings' | 'store' | 'files'>,
  businessId: string,
  { logo, ...details }: BusinessChanges,
) =>
  inStockTurn(services, businessId, (store, business) => {
    const pictures = partnerPictures({ ...services, store }, businessId);
    const cells = toCells({ ...details, logo: logo && pictures.nameOf(logo) });
    return applyBusinessEdits(store, business, cells, {
      regions: services.settings.regions,
      resolveLogo: pictures.resolve,
      refusal: faultsRefusal,
    });
  });
