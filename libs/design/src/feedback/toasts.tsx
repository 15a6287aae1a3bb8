import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import type { ToastContent } from './toast';
import type ToastStack from './toast-stack';

const ShowToast = createContext<(toast: ToastContent) => void>(() => undefined);

/** Gives a function that shows a toast. */
export const useToast = () => useContext(ShowToast);

/** Shows whatever `useToast` is given below it. */
export function Toasts({ children }: { children: ReactNode }) {
  const [waiting, setWaiting] = useState<ToastContent[]>([]);
  const [show] = useState(() => (toast: ToastContent) => setWaiting((old) => [...old, toast]));
  const [Stack, setStack] = useState<typeof ToastStack>();

  // After the first screen, and not at the first toast, which often tells of a lost connection.
  useEffect(() => {
    import('./toast-stack').then((loaded) => setStack(() => loaded.default), console.warn);
  }, []);

  return (
    <ShowToast value={show}>
      {children}
      {Stack && (
        <Stack
          waiting={waiting}
          onTaken={(taken) => setWaiting((old) => old.filter((toast) => !taken.includes(toast)))}
        />
      )}
    </ShowToast>
  );
}
