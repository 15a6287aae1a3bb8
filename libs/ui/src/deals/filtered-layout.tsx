/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiClose, mdiTuneVariant } from '@mdi/js';
import {
  AtWidth,
  colours,
  fonts,
  Icon,
  lazyScreen,
  looks,
  panel,
  row,
  useOverlay,
  when,
} from '@synchronia/design';
import {
  activeFilters,
  type DealFilters,
  DEFAULT_FILTERS,
  formatDistance,
  formatMoney,
  type Messages,
} from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { type ReactNode, useRef } from 'react';
import { type FilterControls, FilterPanel } from './filter-panel';

const FilterSheet = lazyScreen(() => import('./filter-sheet'));

const MAX_QUOTED_LENGTH = 30;

const top = css(row, { justifyContent: 'space-between', gap: 8 });
const filtersButton = css(looks.outlinedButton, {
  flex: 'none',
  gap: 4,
  paddingInline: 10,
  [when.sm]: { paddingInline: 16 },
});
const oneColumn = css({
  display: 'grid',
  gap: 24,
  alignItems: 'start',
  gridTemplateColumns: '100%',
});
const twoColumns = css(oneColumn, { [when.lg]: { gridTemplateColumns: 'minmax(0, 1fr) 272px' } });
const sidePanel = css(panel, {
  position: 'sticky',
  top: 24,
  order: 1,
  padding: 20,
  maxHeight: 'calc(100dvh - 48px)',
  overflowY: 'auto',
});
const refusal = css(fonts.body2, { marginBottom: 12, color: colours.error });
const activeChips = css({ display: 'flex', flexWrap: 'wrap', gap: 8, marginBottom: 16 });
const activeChip = css(looks.chip, {
  color: colours.primary,
  backgroundColor: colours.greenTint,
  borderColor: 'transparent',
});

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
    <button type="button" onClick={showSheet} css={filtersButton}>
      <Icon path={mdiTuneVariant} size={20} />
      {messages.deals.filters}
    </button>
  );

  return (
    <div ref={frame}>
      <div css={top} style={{ marginBottom: underHeader ? 0 : 12 }}>
        {header}
        {hasSidePanel ? <AtWidth is="narrow">{sheetButton}</AtWidth> : sheetButton}
      </div>
      {underHeader && <div style={{ marginBottom: 6 }}>{underHeader}</div>}
      <div css={hasSidePanel ? twoColumns : oneColumn}>
        {/* First for the keyboard, which would never get past an endless list. */}
        {hasSidePanel && (
          <AtWidth is="wide">
            <aside aria-label={messages.deals.filters} css={sidePanel}>
              <FilterPanel {...controls} />
            </aside>
          </AtWidth>
        )}
        <div>
          {given.refused?.map((filter) => (
            <div key={filter} role="alert" css={refusal}>
              {messages.deals.filterRefused(filter.slice(0, MAX_QUOTED_LENGTH))}
            </div>
          ))}
          <ActiveFilterChips {...controls} />
          {children}
        </div>
      </div>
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
    <div css={activeChips}>
      {chips.map(({ name, label }) => (
        <button
          key={name}
          type="button"
          aria-label={text.removeFilter(label)}
          onClick={() => onChange({ [name]: defaults[name] })}
          css={activeChip}
        >
          {label}
          <Icon path={mdiClose} size={16} />
        </button>
      ))}
    </div>
  );
}
