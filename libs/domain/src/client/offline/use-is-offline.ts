import { useClientSelector } from '../store-hooks';

export const useIsOffline = () => useClientSelector((state) => state.connection !== 'online');
