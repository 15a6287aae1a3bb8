import { createClientStore } from '@synchronia/domain/client';
import { browserPlatform } from '../platform/browser-platform';

export const store = createClientStore(browserPlatform);
