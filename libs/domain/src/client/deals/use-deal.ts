import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { dealsApi } from './deals.api';

export const useDeal = (id: string) =>
  toDetail(dealsApi.useGetDealQuery({ params: { id } }, DETAIL_OPTIONS), (answer) => answer.deal);
