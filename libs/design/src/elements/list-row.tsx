import { mdiChevronRight } from '@mdi/js';
import Box from '@mui/material/Box';
import { type ReactNode, useState } from 'react';
import { Skeleton } from '../feedback/skeleton';
import { clampLines, panel, row } from '../theme/mixins';
import { Link, type LinkProps } from './link';
import { Icon } from './marks';

/** Where a row leads. */
export type RowLink = Pick<LinkProps, 'to' | 'state' | 'target' | 'rel' | 'onClick'>;

interface ListRowProps {
  link: RowLink;
  picture: ReactNode;
  title: ReactNode;
  /** Lines under the title. */
  children?: ReactNode;
  end?: ReactNode;
  isSelected?: boolean;
}

/** As the `sx` of the box around `ListRow`s. */
export const rowList = { display: 'grid', gridTemplateColumns: '100%', gap: 1 } as const;

const look = {
  ...panel,
  ...row,
  gap: 1.5,
  p: 1.5,
  minHeight: 72,
  color: 'text.secondary',
  typography: 'body2',
  textDecoration: 'none',
  '&:hover': { borderColor: 'primary.main' },
  '&[aria-current=true]': { borderColor: 'primary.main', bgcolor: 'tint.green' },
};

/** One entry of a list, all of which is a link. */
export function ListRow({ link, picture, title, children, end, isSelected = false }: ListRowProps) {
  return (
    <Box component={Link} {...link} aria-current={isSelected} data-testid="list-row" sx={look}>
      {picture}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box
          sx={{
            ...clampLines(2),
            fontSize: '1rem',
            fontWeight: 600,
            lineHeight: 1.3,
            color: 'text.primary',
          }}
        >
          {title}
        </Box>
        {children}
      </Box>
      {end}
    </Box>
  );
}

/** Stands for a list of rows while it loads. */
export function RowSkeletons({ heightPx = 80 }: { heightPx?: number }) {
  return (
    <Box sx={rowList}>
      {Array.from({ length: 6 }, (_, index) => (
        <Skeleton key={index} heightPx={heightPx} />
      ))}
    </Box>
  );
}

interface IconRowProps {
  link: RowLink;
  icon: string;
  title: string;
  hint: string;
  isSelected?: boolean;
  isDangerous?: boolean;
}

const disc = { display: 'flex', p: 1.5, borderRadius: '50%' };
const calm = { ...disc, bgcolor: 'tint.green', color: 'primary.main' };
const alarming = { ...disc, bgcolor: 'tint.coral', color: 'error.main' };

/** A `ListRow` that leads to a section, with an icon and a hint. */
export function IconRow({ icon, hint, isDangerous, ...row }: IconRowProps) {
  const picture = (
    <Box sx={isDangerous ? alarming : calm}>
      <Icon path={icon} />
    </Box>
  );
  return (
    <ListRow {...row} picture={picture} end={<Icon path={mdiChevronRight} />}>
      {hint}
    </ListRow>
  );
}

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
