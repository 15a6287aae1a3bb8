import { mdiChevronDown } from '@mdi/js';
import Box from '@mui/material/Box';
import { FormField, Hint, Icon, SelectField } from '@synchronia/design';
import {
  closestTimeOfDay,
  meetClockText,
  meetDayText,
  nairobiDay,
  planLimits,
} from '@synchronia/domain';
import { type useMeetingChoices, useMessages, usePlanMessages } from '@synchronia/domain/client';
import { useField } from 'formik';

interface Props {
  choices: ReturnType<typeof useMeetingChoices>;
  canAgreeLater?: boolean;
}

/** A form's `meetAt`, as a day and a time. It offers only what the deal allows. */
export function TimeFields({ choices: { days, now }, canAgreeLater = false }: Props) {
  const text = usePlanMessages();
  const { language } = useMessages().general;
  const [{ value: meetAt }, , { setValue }] = useField<string>('meetAt');
  const chosenDay = meetAt && nairobiDay(new Date(meetAt));
  const timesOf = (wanted: string) => days.find(({ day }) => day === wanted)?.times ?? [];

  function dayLabel(day: string) {
    const [first] = timesOf(day);
    return first ? meetDayText(first, language, now) : text.agreeLater;
  }

  return (
    <Box
      sx={{
        display: 'grid',
        gap: '4px 8px',
        gridTemplateColumns: { sm: meetAt ? '3fr 2fr' : '1fr' },
      }}
    >
      <SelectField
        label={text.when}
        value={chosenDay}
        options={[...(canAgreeLater ? [''] : []), ...days.map(({ day }) => day)]}
        labelOf={dayLabel}
        onChange={(day) => void setValue(closestTimeOfDay(timesOf(day), meetAt) ?? '')}
      />
      {meetAt && (
        <FormField
          name="meetAt"
          as="select"
          label={text.atTime}
          adornment={<Icon path={mdiChevronDown} />}
        >
          {timesOf(chosenDay).map((time) => (
            <option key={time} value={time}>
              {meetClockText(time, language)}
            </option>
          ))}
        </FormField>
      )}
      <Hint sx={{ gridColumn: '1 / -1' }}>
        {meetAt
          ? `${text.nairobiTime} ${canAgreeLater ? text.openUntilThen : ''}`
          : text.agreeHint(planLimits.holdHours)}
      </Hint>
    </Box>
  );
}
