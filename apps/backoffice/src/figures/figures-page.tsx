import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import {
  DetailStates,
  Hint,
  IconAction,
  PageHeading,
  panel,
  row,
  SectionHeading,
} from '@synchronia/design';
import { addDays, type Stats } from '@synchronia/domain';
import {
  dayText,
  figureText,
  type Measure,
  MEASURES,
  useBusinessMessages,
  useWeekStats,
} from '@synchronia/domain/business';
import { useSearchParams } from 'react-router-dom';
import { DayChart, DealChart, Legend } from './charts';
import { CsvDownload } from './csv-download';

const stack = { display: 'grid', gap: 2, gridTemplateColumns: '100%', alignContent: 'start' };
const card = { ...panel, ...stack, p: 2 };

/** A week's figures against the week before. The address holds the week and the measure. */
export default function FiguresPage() {
  const { figures: text, general } = useBusinessMessages();
  const [search, setSearch] = useSearchParams();
  const measure = MEASURES.find((known) => known === search.get('show')) ?? MEASURES[0];
  const { week, today, ...detail } = useWeekStats(search.get('to'));

  function choose(name: 'show' | 'to', value: string | undefined) {
    const next = new URLSearchParams(search);
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  }

  const moveBy = (days: number) => {
    const to = addDays(week.to, days);
    choose('to', to < today ? to : undefined);
  };

  return (
    <Box sx={stack}>
      <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: 1 }}>
        <PageHeading>{text.title}</PageHeading>
        <Box sx={{ ...row, flex: { xs: '100%', sm: 'none' }, justifyContent: 'space-between' }}>
          <IconAction label={text.earlier} icon={mdiChevronLeft} onClick={() => moveBy(-7)} />
          <b aria-live="polite">
            {dayText(week.from, general.language)} – {dayText(week.to, general.language)}
          </b>
          <IconAction
            label={text.later}
            icon={mdiChevronRight}
            disabled={week.to >= today}
            onClick={() => moveBy(7)}
          />
        </Box>
      </Box>
      <DetailStates detail={detail}>
        {(stats) => (
          <>
            <Hint sx={{ mb: -1 }}>{text.against}</Hint>
            <Totals stats={stats} chosen={measure} onChoose={(next) => choose('show', next)} />
            <Box sx={{ ...stack, gridTemplateColumns: { xs: '100%', md: '1fr 1fr' } }}>
              <Box component="section" sx={card}>
                <div>
                  <SectionHeading>{text.byDay(text.measures[measure])}</SectionHeading>
                  <Hint>{text.meanings[measure]}</Hint>
                </div>
                <DayChart stats={stats} measure={measure} />
                <Legend />
              </Box>
              <Box
                component="section"
                sx={{ ...card, gridRow: { md: 'span 2' }, alignSelf: 'start' }}
              >
                <SectionHeading>{text.byDeal(text.measures[measure])}</SectionHeading>
                {stats.deals.length ? (
                  <DealChart stats={stats} measure={measure} />
                ) : (
                  <Hint>{text.nothing}</Hint>
                )}
              </Box>
              <CsvDownload key={stats.to} week={stats} sx={card} />
            </Box>
          </>
        )}
      </DetailStates>
    </Box>
  );
}

const tile = {
  ...panel,
  display: 'grid',
  justifyContent: 'start',
  alignContent: 'start',
  p: 1.5,
  typography: 'body2',
  textAlign: 'left',
  color: 'text.secondary',
  '& b': { color: 'text.primary' },
  '&[aria-pressed=true]': {
    color: 'forest.mutedText',
    bgcolor: 'forest.main',
    borderColor: 'primary.main',
    '& b': { color: 'forest.text' },
  },
};

function Totals(props: { stats: Stats; chosen: Measure; onChoose(measure: Measure): void }) {
  const text = useBusinessMessages().figures;
  const { totals, before } = props.stats;

  function change(measure: Measure) {
    const gain = totals[measure] - before.totals[measure];
    if (!gain) return text.same;
    return (gain > 0 ? text.up : text.down)(figureText(measure, Math.abs(gain)));
  }

  return (
    <Box
      role="group"
      aria-label={text.chooseMeasure}
      sx={{
        display: 'grid',
        gap: { xs: 1, md: 2 },
        gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' },
      }}
    >
      {MEASURES.map((measure) => (
        <ButtonBase
          key={measure}
          aria-pressed={measure === props.chosen}
          onClick={() => props.onChoose(measure)}
          sx={tile}
        >
          {text.measures[measure]}
          <Typography variant="h2" component="b">
            {figureText(measure, totals[measure])}
          </Typography>
          <span>{change(measure)}</span>
        </ButtonBase>
      ))}
    </Box>
  );
}
