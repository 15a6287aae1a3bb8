import { useEffect, useRef, useState } from 'react';
import { readStored } from '../client/stored-values';
import type { Failure } from '../contracts/failure';
import { useStaff } from './session';
import { usePlatform } from './store-hooks';

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Those of `after`'s values that differ from `before`'s. */
export const changesBetween = <Values extends object>(before: Values, after: Values) =>
  Object.fromEntries(
    Object.entries(after).filter(([name, value]) => !isSame(Reflect.get(before, name), value)),
  ) as Partial<Values>;

/** The server's refusal, under the form's own name for each field. `wireNames` has the server's. */
export const faultsByField = <Name extends string>(
  { fields = {} }: Failure,
  wireNames: Record<Name, string>,
) =>
  Object.fromEntries(
    Object.entries<string>(wireNames).flatMap(([name, wireName]) => {
      // An item of a list is named like `images[0]`.
      const found = Object.entries(fields).find(([path]) => path.split('[')[0] === wireName);
      return found ? [[name, found[1]]] : [];
    }),
  ) as Partial<Record<Name, string>>;

/** Gives the key in storage of one of the open business's drafts. */
export function useDraftKey() {
  const { businessId } = useStaff();
  return (name: string) => `backOffice draft ${businessId} ${name}` as const;
}

/**
 * Unsent work, which outlives a reload. Its component must be mounted anew when `name` changes.
 * `forStorage` may leave out what is too large to keep.
 */
export function useDraft<Value extends object>(
  name: string,
  isValid: (stored: Record<string, unknown>) => boolean,
  forStorage: (value: Value) => Value = (value) => value,
) {
  const { storage } = usePlatform();
  const key = useDraftKey()(name);
  const latest = useRef<Value | null>(null);
  const [state, setState] = useState<{ value: Value | null }>();
  const [isKept, setIsKept] = useState(true);
  const [check] = useState(() => isValid);

  useEffect(() => {
    void readStored<Value>(storage, key, check).then((value) => {
      latest.current = value;
      setState({ value });
    });
  }, [storage, key, check]);

  /** Null forgets it. */
  async function set(value: Value | null) {
    latest.current = value;
    setState({ value });
    try {
      await (value
        ? storage.setItem(key, JSON.stringify(forStorage(value)))
        : storage.removeItem(key));
      setIsKept(true);
    } catch {
      setIsKept(!value);
    }
  }

  return {
    isReady: state !== undefined,
    value: state?.value ?? null,
    /** For work that goes on after the render that began it. */
    current: () => latest.current,
    set,
    /** False when the device's storage is full or blocked. */
    isKept,
  };
}
