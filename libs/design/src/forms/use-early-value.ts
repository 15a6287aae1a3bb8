import { useEffect, useEffectEvent } from 'react';

/** Hands on what was typed or chosen in the control `id` of a page from the server, before its scripts came. */
export function useEarlyValue(id: string, value: unknown, onValue?: (text: string) => void) {
  const catchUp = useEffectEvent(() => {
    const control = onValue && (document.getElementById(id) as HTMLInputElement | null);
    if (control && control.value !== String(value)) onValue(control.value);
  });
  useEffect(() => catchUp(), []);
}
