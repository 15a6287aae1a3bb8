/** A test's page is soon left, so optimising its code as eagerly as a shopper's is wasted work. */
export const OPTIMISE_PAGES_LESS =
  '--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=60000';
