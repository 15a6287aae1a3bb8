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
  next?: string;
}

/** The first page is a number, unless the request names one. A later one also has the cursor that the page before it gave. */
type PageParam = number | { page: number; after: string };

/** A list's contract as an infinite query: `build.infiniteQuery(pagedEndpoint(listNearbyDeals))`. */
export const pagedEndpoint = <Call extends Contract>(contract: Call) => ({
  ...endpoint(contract),
  query({ queryArg, pageParam }: { queryArg: RequestOf<Call>; pageParam: PageParam }) {
    const { page: firstPage = 1 } = (queryArg.query ?? {}) as { page?: number };
    const place =
      typeof pageParam === 'number' ? { page: Math.max(pageParam, firstPage) } : pageParam;
    const query = { ...queryArg.query, ...place };
    const request = httpRequest(contract, Object.assign({}, queryArg, { query }));
    return 'hasNoCopy' in queryArg ? { ...request, hasNoCopy: true } : request;
  },
  infiniteQueryOptions: {
    initialPageParam: 1 as PageParam,
    getNextPageParam(answer: AnswerOf<Call>): PageParam | undefined {
      const { currentPage, totalPages, next: after } = answer as Page;
      const page = currentPage + 1;
      if (page > totalPages) return undefined;
      return after ? { page, after } : page;
    },
  },
});
