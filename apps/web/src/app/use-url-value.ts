import { useSearchParams } from 'react-router-dom';

/** One parameter of the address, as state. Setting it adds no step to Back. */
export function useUrlValue(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();

  function set(value: string) {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }

  return [params.get(name) ?? '', set];
}
