/** Best first, as they are listed. In a filter, 0 stands for all of them. */
export const RATINGS = [5, 4, 3, 2, 1] as const;
