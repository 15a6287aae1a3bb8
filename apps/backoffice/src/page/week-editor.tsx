import { mdiClose, mdiDeleteOutline, mdiPlus } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ChoiceChip, Field, Icon, IconAction, QuietButton, row, rowList } from '@synchronia/design';
import { isAllDay, type Span, WEEKDAYS } from '@synchronia/domain';
import { toggleDay, useBusinessMessages, type WeekRule } from '@synchronia/domain/business';
import { useId } from 'react';

interface Props {
  label: string;
  rules: WeekRule[];
  onChange(rules: WeekRule[]): void;
  /** What the button says while there are no rules, and the rule that it adds. */
  first: { label: string; rule: WeekRule };
  error?: string;
}

export const ALL_DAY = { startTime: '00:00', endTime: '24:00' };
export const WORKING_DAY = { startTime: '08:00', endTime: '18:00' };
const MAX_SPANS = 4;

/** Days and their times, for opening hours and for a voucher's valid hours. */
export function WeekEditor({ label, rules, onChange, first, error }: Props) {
  const text = useBusinessMessages().page.week;
  const errorId = useId();
  const add = (rule: WeekRule) => onChange([...rules, rule]);
  return (
    <Box
      role="group"
      aria-label={label}
      aria-describedby={error && errorId}
      data-invalid={error ? '' : undefined}
      // So that a form can move the focus to its error.
      tabIndex={-1}
      sx={{ ...rowList, justifyItems: 'start', borderRadius: 0.75 }}
    >
      {rules.map((rule, index) => (
        <Box key={index} role="group" aria-label={text.rule(index + 1)} sx={ruleFrame}>
          <Box sx={dayChips}>
            {WEEKDAYS.map((day) => (
              <ChoiceChip
                key={day}
                aria-pressed={rule.days.includes(day)}
                onClick={() => onChange(toggleDay(rules, index, day))}
              >
                {text.days[day]}
              </ChoiceChip>
            ))}
          </Box>
          <Times
            spans={rule.spans}
            onChange={(spans) => onChange(rules.map((it) => (it === rule ? { ...it, spans } : it)))}
            onRemove={() => onChange(rules.filter((it) => it !== rule))}
          />
        </Box>
      ))}
      {error && (
        <Typography id={errorId} variant="body2" sx={{ color: 'error.main' }}>
          {error}
        </Typography>
      )}
      {rules.length < WEEKDAYS.length && (
        <Button
          variant="outlined"
          startIcon={<Icon path={mdiPlus} size={20} />}
          onClick={() => add(rules.length ? { days: [], spans: [WORKING_DAY] } : first.rule)}
        >
          {rules.length ? text.addRule : first.label}
        </Button>
      )}
    </Box>
  );
}

const ruleFrame = {
  ...rowList,
  width: '100%',
  p: 1.5,
  pb: 0.5,
  borderRadius: 0.75,
  bgcolor: 'background.default',
};
const dayChips = { display: 'flex', flexWrap: 'wrap', gap: 1, rowGap: 1.25 };
const spanRow = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gridAutoFlow: 'column',
  alignItems: 'start',
  gap: 0.75,
  // A time with AM and a picker's icon must fit half of a phone's width.
  '& input': { px: 1 },
  '& input::-webkit-calendar-picker-indicator': { display: { xs: 'none', sm: 'block' } },
};
const allDay = {
  ...row,
  gap: 1,
  minHeight: 44,
  cursor: 'pointer',
  '& input': { width: 22, height: 22, m: 0, accentColor: 'var(--mui-palette-primary-main)' },
};

function Times(props: { spans: Span[]; onChange(spans: Span[]): void; onRemove(): void }) {
  const { spans, onChange, onRemove } = props;
  const text = useBusinessMessages().page.week;
  const isWholeDay = spans.some(isAllDay);
  const edit = (span: Span, change: Partial<Span>) =>
    onChange(spans.map((it) => (it === span ? { ...it, ...change } : it)));

  return (
    <>
      <Box component="label" sx={allDay}>
        <input
          type="checkbox"
          checked={isWholeDay}
          onChange={() => onChange([isWholeDay ? WORKING_DAY : ALL_DAY])}
        />
        {text.allDay}
      </Box>
      {!isWholeDay &&
        spans.map((span, index) => (
          <Box key={index} sx={spanRow}>
            <Field
              type="time"
              label={text.from}
              value={span.startTime}
              onChange={({ target }) => edit(span, { startTime: target.value })}
            />
            <Field
              type="time"
              label={text.to}
              // A time control knows no 24:00.
              value={span.endTime.replace('24:00', '00:00')}
              hint={
                span.endTime > '00:00' && span.endTime <= span.startTime ? text.nextDay : undefined
              }
              onChange={({ target }) => edit(span, { endTime: target.value })}
            />
            {spans.length > 1 && (
              <IconAction
                label={text.removeSpan}
                icon={mdiClose}
                sizePx={20}
                onClick={() => onChange(spans.filter((it) => it !== span))}
                sx={{ mt: 3.5, mx: -0.75 }}
              />
            )}
          </Box>
        ))}
      <Box sx={{ ...row, flexWrap: 'wrap', mx: -1, '& > :last-of-type': { ml: 'auto' } }}>
        {!isWholeDay && spans.length < MAX_SPANS && (
          <QuietButton
            icon={mdiPlus}
            onClick={() => onChange([...spans, { startTime: '', endTime: '' }])}
          >
            {text.addSpan}
          </QuietButton>
        )}
        <QuietButton icon={mdiDeleteOutline} onClick={onRemove}>
          {text.removeRule}
        </QuietButton>
      </Box>
    </>
  );
}
