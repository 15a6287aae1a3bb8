import { type ClientStore, renewPush } from '@synchronia/domain/client';
import { browserPush } from '@synchronia/ui';

export const keepPush = (store: ClientStore) => store.dispatch(renewPush(browserPush));
