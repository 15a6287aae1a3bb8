import { limits } from '@synchronia/domain';

export const PAGE_SIZE = 20;
const EXACT_UP_TO_ITEMS = 500;

/** Where a page starts, and how far to count so that `totalPages` never needs a full count. */
export function pageWindow(page: number) {
  return {
    offset: (page - 1) * PAGE_SIZE,
    countCap: Math.max(EXACT_UP_TO_ITEMS, page * PAGE_SIZE) + 1,
  };
}

export const paging = (page: number, cappedCount: number) => ({
  currentPage: page,
  totalPages: Math.min(Math.ceil(cappedCount / PAGE_SIZE), limits.page),
});
