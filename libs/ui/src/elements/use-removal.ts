import { useState } from 'react';

const DOUBLE_TAP_MS = 500;

/**
 * Props for a button that removes its own row. The row stays for as long as a double tap takes,
 * so that the second tap does not land on whatever moves into its place.
 */
export function useRemoval(remove: () => unknown) {
  const [isRemoving, setIsRemoving] = useState(false);

  async function onClick() {
    if (isRemoving) return;
    setIsRemoving(true);
    await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    await remove();
    setIsRemoving(false);
  }

  return { onClick, 'aria-disabled': isRemoving, style: isRemoving ? { opacity: 0.35 } : {} };
}
