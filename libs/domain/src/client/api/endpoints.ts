import type { AnswerOf, Contract, RequestOf } from '../../contracts/contract';
import { httpRequest } from '../../contracts/http-request';

/** A contract as a query or a mutation: `build.query(endpoint(getConfig))`. */
export const endpoint = <Call extends Contract>(contract: Call) => ({
  query: (request: RequestOf<Call>) => httpRequest(contract, request),
  transformResponse: (answer: unknown) => answer as AnswerOf<Call>,
});

interface Page {
  currentPage: number;
  totalPages: number;
}

/** A list's contract as an infinite query: `build.infiniteQuery(pagedEndpoint(listNearbyDeals))`. */
export const pagedEndpoint = <Call extends Contract>(contract: Call) => ({
  ...endpoint(contract),
  query: ({ queryArg, pageParam }: { queryArg: RequestOf<Call>; pageParam: number }) =>
    httpRequest(
      contract,
      Object.assign({}, queryArg, { query: { ...queryArg.query, page: pageParam } }),
    ),
  infiniteQueryOptions: {
    initialPageParam: 1,
    getNextPageParam: (page: AnswerOf<Call>) => {
      const { currentPage, totalPages } = page as Page;
      return currentPage < totalPages ? currentPage + 1 : undefined;
    },
  },
});
