import { mdiTuneVariant } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import { lazy, type ReactNode, useRef, useState } from 'react';
import { Icon } from '../elements/icon';
import { OnDemand } from '../feedback/on-demand';
import { panel, row } from '../theme/mixins';
import { useIsWide } from '../theme/use-is-wide';
import { ActiveFilterChips } from './active-filter-chips';
import type { FilterControls } from './filter-controls';
import { FilterPanel } from './filter-panel';

const FilterSheet = lazy(() => import('./filter-sheet'));

const MAX_QUOTED_LENGTH = 30;

const sidePanel = {
  ...panel,
  position: 'sticky',
  top: 24,
  p: 2.5,
  maxHeight: 'calc(100dvh - 48px)',
  overflowY: 'auto',
};

interface Props extends FilterControls {
  header: ReactNode;
  /** False where the page has a side column of its own. */
  hasSidePanel?: boolean;
  children: ReactNode;
}

/** A list with its filters: in a side panel on a wide screen, and in a sheet on a narrow one. */
export function FilteredLayout({ header, hasSidePanel = true, children, ...given }: Props) {
  const showsPanel = useIsWide() && hasSidePanel;
  const [showsSheet, setShowsSheet] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const controls: FilterControls = {
    ...given,
    onChange(changes) {
      given.onChange(changes);
      // Other deals are about to show, and they are read from the first.
      const topPx = frame.current?.getBoundingClientRect().top ?? 0;
      if (topPx < 0) scrollTo(0, scrollY + topPx < innerHeight / 2 ? 0 : scrollY + topPx);
    },
  };

  return (
    <div ref={frame}>
      <Box sx={{ ...row, justifyContent: 'space-between', gap: 1, mb: 1.5 }}>
        {header}
        {!showsPanel && (
          <Button
            variant="outlined"
            onClick={() => setShowsSheet(true)}
            startIcon={<Icon path={mdiTuneVariant} size={20} />}
            sx={{ flex: 'none', px: 2 }}
          >
            {messages.deals.filters}
          </Button>
        )}
      </Box>
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          alignItems: 'start',
          gridTemplateColumns: showsPanel ? 'minmax(0, 1fr) 272px' : '100%',
        }}
      >
        {/* First for the keyboard, which would never get past an endless list. */}
        {showsPanel && (
          <Box
            component="aside"
            aria-label={messages.deals.filters}
            sx={{ ...sidePanel, order: 1 }}
          >
            <FilterPanel {...controls} />
          </Box>
        )}
        <div>
          {given.refused?.map((filter) => (
            <Box
              key={filter}
              role="alert"
              sx={{ mb: 1.5, typography: 'body2', color: 'error.main' }}
            >
              {messages.deals.filterRefused(filter.slice(0, MAX_QUOTED_LENGTH))}
            </Box>
          ))}
          <ActiveFilterChips {...controls} />
          {children}
        </div>
      </Box>
      {showsSheet && (
        <OnDemand>
          <FilterSheet {...controls} onClosed={() => setShowsSheet(false)} />
        </OnDemand>
      )}
    </div>
  );
}
