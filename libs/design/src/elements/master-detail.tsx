import { mdiArrowLeft } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCoreMessages } from '../design-root';
import { panel } from '../theme/mixins';
import { IsBesideMaster } from './headings';
import type { RowLink } from './list-row';
import { Icon } from './marks';
import { currentPage } from './page-history';
import { useIsWide } from './screen-width';

/** What a master list is told by its page. */
export interface Selection {
  selectedId: string | undefined;
  linkTo(id: string): RowLink;
}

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

/** Goes back, or to `otherwiseTo` for someone who arrived by a link. */
export function BackButton({ otherwiseTo }: { otherwiseTo: string }) {
  const messages = useCoreMessages();
  const navigate = useNavigate();
  return (
    <Button
      onClick={() => (currentPage().idx ? navigate(-1) : navigate(otherwiseTo))}
      startIcon={<Icon path={mdiArrowLeft} size={20} />}
      sx={{ ml: -1, mb: 0.5, px: 1.5 }}
    >
      {messages.general.back}
    </Button>
  );
}
