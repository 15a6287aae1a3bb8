import type { ComponentProps } from 'react';
import { Link, useMatch } from 'react-router-dom';

type Props = Omit<ComponentProps<typeof Link>, 'to'> & { to: string; isDisabled: boolean };

/** A link of the frame. It is marked as current on its own page, and on any page under that. */
export function DestinationLink({ isDisabled, ...link }: Props) {
  const isCurrent = useMatch({ path: link.to, end: false }) !== null;
  return (
    <Link
      {...link}
      aria-current={isCurrent ? 'page' : undefined}
      aria-disabled={isDisabled || undefined}
      tabIndex={isDisabled ? -1 : undefined}
    />
  );
}
