import { Link } from '@synchronia/design';
import type { ComponentProps } from 'react';
import { useLocation } from 'react-router-dom';

type Props = ComponentProps<typeof Link> & { isDisabled: boolean };

/** A link of the frame. It is marked as current on its own page, and on any page under that. */
export function DestinationLink({ isDisabled, ...link }: Props) {
  const isCurrent = `${useLocation().pathname.toLowerCase()}/`.startsWith(`${link.to}/`);
  return (
    <Link
      {...link}
      aria-current={isCurrent ? 'page' : undefined}
      aria-disabled={isDisabled || undefined}
      tabIndex={isDisabled ? -1 : undefined}
    />
  );
}
