import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { BackButton } from '../elements/back-button';
import { panel } from '../theme/mixins';
import { useIsWide } from '../theme/use-is-wide';
import { IsBesideMaster } from './detail-heading';

interface Props {
  masterSide?: 'left' | 'right';
  /** Holds the page's heading. */
  master: ReactNode;
  /** Nothing while nothing is selected. It holds a `DetailHeading`. */
  detail: ReactNode;
  /** Takes the detail's place on a wide screen. */
  prompt: ReactNode;
  /** Where Back leads from a detail that was opened by its address. */
  listPath: string;
}

const narrow = { maxWidth: 720, mx: 'auto' };
const pane = {
  ...panel,
  position: 'sticky',
  top: 24,
  p: 3,
  minHeight: 420,
  maxHeight: 'calc(100dvh - 48px)',
  overflowY: 'auto',
};

/**
 * A list beside its detail on a wide screen, and one or the other on a narrow one. The detail keeps
 * its place in the tree, so a half-filled form survives a resize.
 */
export function MasterDetail({ masterSide = 'left', master, detail, prompt, listPath }: Props) {
  const isWide = useIsWide();
  const columns = masterSide === 'left' ? '400px minmax(0, 1fr)' : 'minmax(0, 1fr) 400px';
  const wide = { display: 'grid', gap: 3, alignItems: 'start', gridTemplateColumns: columns };

  return (
    <Box sx={isWide ? wide : narrow}>
      {(isWide || !detail) && (
        <Box data-testid="master" sx={{ order: masterSide === 'left' ? 0 : 1 }}>
          {master}
        </Box>
      )}
      {(isWide || detail) && (
        <Box data-testid="detail" sx={isWide ? pane : undefined}>
          {!isWide && <BackButton otherwiseTo={listPath} />}
          <IsBesideMaster value={isWide}>{detail || prompt}</IsBesideMaster>
        </Box>
      )}
    </Box>
  );
}
