import { matchPath, useSearchParams } from 'react-router-dom';

/** Like `useUrlValue`, for a value that is set after a pause, when the address may have moved on. */
export function useLateUrlValue(path: string, name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();

  function set(value: string) {
    // A page stays up while the next one loads, and a late value would call the shopper back.
    if (!matchPath(path, location.pathname)) return;
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }

  return [params.get(name) ?? '', set];
}
