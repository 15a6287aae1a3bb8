import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { clampLines, Hint, row, visuallyHidden } from '@synchronia/design';
import type { Stats } from '@synchronia/domain';
import {
  dayText,
  figureText,
  type Measure,
  shortFigure,
  useBusinessMessages,
} from '@synchronia/domain/business';
import { useState } from 'react';

// Each chart is a list, whose items a screen reader gets as sentences. The weeks differ in more
// than colour: this one is solid, and the one before is an outline.

interface Props {
  stats: Stats;
  measure: Measure;
}

const FIRST_DEALS = 6;
const PLOT_PX = 168;

const solid = { bgcolor: 'primary.main', border: 1, borderColor: 'primary.main' };
const outline = { bgcolor: 'tint.sand', border: 1, borderColor: 'tint.fieldBorder' };
const plainList = { position: 'relative', m: 0, p: 0, listStyle: 'none' };

const plot = {
  display: 'flex',
  gap: '2px',
  alignItems: 'end',
  justifyContent: 'center',
  height: PLOT_PX + 3,
  mb: 0.5,
  borderBottom: 1,
  borderColor: 'divider',
};

export function Legend() {
  const text = useBusinessMessages().figures;
  const swatch = { width: 12, height: 12, borderRadius: '3px' };
  return (
    <Box aria-hidden sx={{ ...row, gap: 0.75, typography: 'body2', color: 'text.secondary' }}>
      <Box sx={{ ...swatch, ...solid }} />
      {text.thisWeek}
      <Box sx={{ ...swatch, ...outline, ml: 1 }} />
      {text.weekBefore}
    </Box>
  );
}

export function DayChart({ stats: { days, before }, measure }: Props) {
  const { figures: text, general } = useBusinessMessages();
  const most = Math.max(1, ...[...days, ...before.days].map((day) => day[measure]));
  const bar = { width: '36%', maxWidth: 28, borderRadius: '6px 6px 0 0' };
  const heightOf = (value: number) => ({ height: 2 + (PLOT_PX * value) / most });
  return (
    <Box component="ol" sx={{ ...plainList, display: 'flex', textAlign: 'center' }}>
      {days.map(({ day, [measure]: value }, index) => {
        const earlier = before.days[index]?.[measure] ?? 0;
        const sentence = text.bar(
          dayText(day, general.language, 'long'),
          figureText(measure, value),
          figureText(measure, earlier),
        );
        return (
          <Box component="li" key={day} title={sentence} sx={{ flex: 1, minWidth: 0 }}>
            <Box sx={visuallyHidden}>{sentence}</Box>
            <Box
              aria-hidden
              sx={{ fontSize: { xs: '0.6875rem', sm: '0.8125rem' }, whiteSpace: 'nowrap' }}
            >
              <Box sx={plot}>
                <Box sx={{ ...bar, ...outline }} style={heightOf(earlier)} />
                <Box sx={{ ...bar, ...solid }} style={heightOf(value)} />
              </Box>
              <Box sx={{ fontWeight: 700, color: 'primary.main' }}>{shortFigure(value)}</Box>
              <div>{text.weekdays[new Date(day).getUTCDay()]}</div>
              <Box sx={{ color: 'text.secondary' }}>{Number(day.slice(-2))}</Box>
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

export function DealChart({ stats, measure }: Props) {
  const text = useBusinessMessages().figures;
  const [showsAll, setShowsAll] = useState(false);
  const deals = [...stats.deals].sort((a, b) => b[measure] - a[measure]);
  const most = deals.reduce((top, deal) => Math.max(top, deal[measure], deal.before[measure]), 1);
  const widthOf = (value: number) => ({ width: `${(100 * value) / most}%`, minWidth: 2 });
  const bar = { mt: '2px', borderRadius: '0 6px 6px 0' };
  return (
    <>
      <Box component="ol" sx={{ ...plainList, display: 'grid', gap: 2 }}>
        {deals.slice(0, showsAll ? undefined : FIRST_DEALS).map((deal) => (
          <li key={deal.dealId}>
            <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
              <Box sx={clampLines(2)}>{deal.headline}</Box>
              <Box component="b" sx={{ flex: 'none' }}>
                {figureText(measure, deal[measure])}
              </Box>
            </Box>
            <Box sx={{ ...bar, ...solid, height: 12 }} style={widthOf(deal[measure])} />
            <Box sx={{ ...bar, ...outline, height: 8 }} style={widthOf(deal.before[measure])} />
            <Hint>{text.before(figureText(measure, deal.before[measure]))}</Hint>
          </li>
        ))}
      </Box>
      {!showsAll && deals.length > FIRST_DEALS && (
        <Button onClick={() => setShowsAll(true)}>{text.showAll(deals.length)}</Button>
      )}
    </>
  );
}
