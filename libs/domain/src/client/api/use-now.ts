import { useEffect, useMemo, useState } from 'react';
import { useClientSelector } from '../store-hooks';

/** The server's time as of the last tick, however wrong the device's own clock is. */
export function useNow(tickMs: number): Date {
  const leadMs = useClientSelector((state) => state.clock ?? 0);
  const [deviceMs, setDeviceMs] = useState(Date.now);
  useEffect(() => {
    // A new lead may mean that the device's clock has been set since the last tick.
    const tick = () => setDeviceMs(Date.now());
    const [first, timer] = [setTimeout(tick), setInterval(tick, tickMs)];
    return () => {
      clearTimeout(first);
      clearInterval(timer);
    };
  }, [tickMs, leadMs]);
  return useMemo(() => new Date(deviceMs + leadMs), [deviceMs, leadMs]);
}
