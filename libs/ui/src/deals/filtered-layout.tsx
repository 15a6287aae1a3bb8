import { mdiClose, mdiTuneVariant } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { AtWidth, ChoiceChip, Icon, panel, row, useOverlay } from '@synchronia/design';
import {
  activeFilters,
  type DealFilters,
  DEFAULT_FILTERS,
  formatDistance,
  formatMoney,
  type Messages,
} from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { lazy, type ReactNode, useRef } from 'react';
import { type FilterControls, FilterPanel } from './filter-panel';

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
  /** A row of its own, since the Filters button leaves `header` little room on a phone. */
  underHeader?: ReactNode;
  /** False where the page has a side column of its own. */
  hasSidePanel?: boolean;
  children: ReactNode;
}

/** A list with its filters: in a side panel on a wide screen, and in a sheet on a narrow one. */
export function FilteredLayout({
  header,
  underHeader,
  hasSidePanel = true,
  children,
  ...given
}: Props) {
  const messages = useMessages();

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

  const [sheet, showSheet] = useOverlay((onClosed) => (
    <FilterSheet {...controls} onClosed={onClosed} />
  ));
  const sheetButton = (
    <Button
      variant="outlined"
      onClick={showSheet}
      startIcon={<Icon path={mdiTuneVariant} size={20} />}
      sx={{ flex: 'none', px: { xs: 1.25, sm: 2 }, '& > span': { ml: 0, mr: 0.5 } }}
    >
      {messages.deals.filters}
    </Button>
  );

  return (
    <div ref={frame}>
      <Box sx={{ ...row, justifyContent: 'space-between', gap: 1, mb: underHeader ? 0 : 1.5 }}>
        {header}
        {hasSidePanel ? <AtWidth is="narrow">{sheetButton}</AtWidth> : sheetButton}
      </Box>
      {underHeader && <Box sx={{ mb: 0.75 }}>{underHeader}</Box>}
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          alignItems: 'start',
          gridTemplateColumns: { xs: '100%', lg: hasSidePanel ? 'minmax(0, 1fr) 272px' : '100%' },
        }}
      >
        {/* First for the keyboard, which would never get past an endless list. */}
        {hasSidePanel && (
          <AtWidth is="wide">
            <Box
              component="aside"
              aria-label={messages.deals.filters}
              sx={{ ...sidePanel, order: 1 }}
            >
              <FilterPanel {...controls} />
            </Box>
          </AtWidth>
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
      {sheet}
    </div>
  );
}

const labelsOf = (
  filters: DealFilters,
  text: Messages['deals'],
): Partial<Record<keyof DealFilters, string>> => ({
  category: text.categories[filters.category],
  sort: text.sorts[filters.sort],
  maxPrice: text.upTo(formatMoney(filters.maxPrice)),
  participants: filters.participants === 1 ? text.solo : text.group(filters.participants),
  distanceMetres: text.within(formatDistance(filters.distanceMetres)),
});

function ActiveFilterChips({ filters, onChange, defaults = DEFAULT_FILTERS }: FilterControls) {
  const text = useMessages().deals;
  const labels = labelsOf(filters, text);
  // The feed's switches have no label here, since they show their own state.
  const chips = activeFilters(filters, defaults).flatMap((name) => {
    const label = labels[name];
    return label ? { name, label } : [];
  });
  if (!chips.length) return null;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 2 }}>
      {chips.map(({ name, label }) => (
        <ChoiceChip
          key={name}
          aria-label={text.removeFilter(label)}
          onClick={() => onChange({ [name]: defaults[name] })}
          sx={{ color: 'primary.main', bgcolor: 'tint.green', borderColor: 'transparent' }}
        >
          {label}
          <Icon path={mdiClose} size={16} />
        </ChoiceChip>
      ))}
    </Box>
  );
}
