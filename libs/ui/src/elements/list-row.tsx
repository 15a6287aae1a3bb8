import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { clampLines, panel, row } from '../theme/mixins';

/** Where a row leads. */
export type RowLink = Pick<LinkProps, 'to' | 'state' | 'target' | 'rel' | 'onClick'>;

interface Props {
  link: RowLink;
  picture: ReactNode;
  title: ReactNode;
  /** Lines under the title. */
  children?: ReactNode;
  end?: ReactNode;
  isSelected?: boolean;
}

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
export function ListRow({ link, picture, title, children, end, isSelected = false }: Props) {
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

export function RowSkeletons({ heightPx = 80 }: { heightPx?: number }) {
  return (
    <Box sx={rowList}>
      {Array.from({ length: 6 }, (_, index) => (
        <Skeleton key={index} variant="rounded" height={heightPx} />
      ))}
    </Box>
  );
}
