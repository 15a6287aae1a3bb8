import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useCoreMessages } from '../design-root';
import { Toast } from './toast';

const PATIENCE_MS = 15_000;
const corner = { position: 'fixed', top: 14, right: 16, marginLeft: 16, zIndex: 1400 } as const;

/** `Suspense` for code that is downloaded. One that hangs says so, and still opens if it arrives. */
export function OnDemand({ fallback, children }: { fallback?: ReactNode; children: ReactNode }) {
  return <Suspense fallback={<Waiting>{fallback}</Waiting>}>{children}</Suspense>;
}

function Waiting({ children }: { children: ReactNode }) {
  const text = useCoreMessages().general;
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {children}
      {isLate && (
        <div style={corner}>
          <Toast
            tone="error"
            message={text.networkFailure}
            // A page never asks twice for one script.
            action={{ label: text.reload, run: () => location.reload() }}
            onClose={() => setIsLate(false)}
          />
        </div>
      )}
    </>
  );
}

/** An overlay whose code loads when it first opens. Draw the element anywhere that stays mounted. */
export function useOverlay(draw: (onClosed: () => void) => ReactNode) {
  const [isOpen, setIsOpen] = useState(false);
  const overlay = isOpen && <OnDemand>{draw(() => setIsOpen(false))}</OnDemand>;
  return [overlay, () => setIsOpen(true)] as const;
}
