import { useDispatch, useSelector } from 'react-redux';
import type { ClientState, ClientStore } from './store';

export const useClientDispatch = () => useDispatch<ClientStore['dispatch']>();

export const useClientSelector = <Selected>(select: (state: ClientState) => Selected) =>
  useSelector(select);
