import { Box, Typography } from '@mui/material';
import { DetailStates, Hint, panel, row, rowList, SectionHeading } from '@synchronia/design';
import { DEFAULT_FILTERS, formatDistance, formatNumber, type MarketWeek } from '@synchronia/domain';
import { useBusinessMessages, useMarketWeek } from '@synchronia/domain/business';
import type { ReactNode } from 'react';
import { ConsolePage, facts } from './console-page';

const MEASURES = ['signUps', 'claims', 'redemptions'] as const;
const CHART_PX = 64;

export function WeekPage() {
  const text = useBusinessMessages().operator.week;
  return (
    <ConsolePage title={text.title} maxWidthPx={1200}>
      <Hint sx={{ mt: -2 }}>{text.lead}</Hint>
      <DetailStates detail={useMarketWeek()}>
        {(week) => (
          <>
            <Box
              sx={{
                display: 'grid',
                gap: 1.5,
                gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' },
              }}
            >
              {MEASURES.map((measure) => (
                <Figure
                  key={measure}
                  title={text.measures[measure]}
                  value={week.totals[measure]}
                  note={text.before(week.weekBefore[measure])}
                >
                  <DayBars days={week.days} measure={measure} />
                </Figure>
              ))}
              <Figure title={text.liveDeals} value={week.liveDeals} note={text.liveNow} />
            </Box>
            <Box
              sx={{
                display: 'grid',
                gap: 1.5,
                alignItems: 'start',
                gridTemplateColumns: { xs: '100%', md: '1fr 1fr' },
              }}
            >
              <Ranking
                title={text.emptySearches}
                hint={text.emptySearchesHint}
                none={text.noEmptySearches}
                countText={text.times}
                items={week.emptySearches.map(({ keyword, area, count }) => ({
                  name: facts(keyword, area),
                  count,
                }))}
              />
              <Ranking
                title={text.unserved}
                hint={text.unservedHint(formatDistance(DEFAULT_FILTERS.distanceMetres))}
                none={text.noUnserved}
                countText={text.shoppers}
                items={week.unservedAreas.map(({ name, county, shoppers }) => ({
                  name: facts(name, county !== name && county),
                  count: shoppers,
                }))}
              />
            </Box>
          </>
        )}
      </DetailStates>
    </ConsolePage>
  );
}

function Figure(props: { title: string; value: number; note: string; children?: ReactNode }) {
  return (
    <Box
      component="section"
      aria-label={props.title}
      sx={{ ...panel, display: 'flex', flexDirection: 'column', p: 2 }}
    >
      <Typography variant="subtitle2" component="h2">
        {props.title}
      </Typography>
      <Typography variant="h1" component="p">
        {formatNumber(props.value)}
      </Typography>
      <Hint sx={{ mb: 1.5 }}>{props.note}</Hint>
      {props.children}
    </Box>
  );
}

function DayBars({
  days,
  measure,
}: {
  days: MarketWeek['days'];
  measure: (typeof MEASURES)[number];
}) {
  const { language } = useBusinessMessages().general;
  const most = Math.max(1, ...days.map((day) => day[measure]));
  const named = (day: string, weekday: 'long' | 'short') =>
    new Date(day).toLocaleDateString(language, { weekday, timeZone: 'UTC' });
  const told = days.map((day) => `${named(day.day, 'long')}: ${formatNumber(day[measure])}`);
  return (
    <Box role="img" aria-label={told.join(', ')} sx={{ mt: 'auto' }}>
      <Box sx={{ display: 'flex', alignItems: 'end', gap: 0.5, height: CHART_PX }}>
        {days.map((day, index) => (
          <Box
            key={day.day}
            title={told[index]}
            style={{ height: Math.max(2, (day[measure] / most) * CHART_PX) }}
            sx={{
              flex: 1,
              borderRadius: '4px 4px 0 0',
              bgcolor: day[measure] ? 'primary.main' : 'divider',
            }}
          />
        ))}
      </Box>
      <Box
        sx={{
          ...row,
          justifyContent: 'space-between',
          mt: 0.5,
          typography: 'caption',
          color: 'text.secondary',
        }}
      >
        {[days[0], days.at(-1)].map(
          (day) => day && <span key={day.day}>{named(day.day, 'short')}</span>,
        )}
      </Box>
    </Box>
  );
}

interface RankingProps extends Record<'title' | 'hint' | 'none', string> {
  items: { name: string; count: number }[];
  countText(count: number): string;
}

function Ranking({ title, hint, none, items, countText }: RankingProps) {
  const most = items[0]?.count ?? 1;
  return (
    <Box component="section" aria-label={title} sx={{ ...panel, ...rowList, gap: 1.5, p: 2 }}>
      <div>
        <SectionHeading>{title}</SectionHeading>
        <Hint>{hint}</Hint>
      </div>
      {!items.length && <Typography>{none}</Typography>}
      {items.map(({ name, count }) => (
        <div key={name}>
          <Box sx={{ ...row, justifyContent: 'space-between', gap: 2 }}>
            {name}
            <Hint sx={{ whiteSpace: 'nowrap' }}>{countText(count)}</Hint>
          </Box>
          <Box
            style={{ width: `${(count / most) * 100}%` }}
            sx={{ height: 4, mt: 0.5, borderRadius: 999, bgcolor: 'secondary.main' }}
          />
        </div>
      ))}
    </Box>
  );
}
