import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { messages, type ServiceHours, type Weekday, WEEKDAYS } from '@synchronia/domain';
import { useOpenNow } from '@synchronia/domain/client';
import { greenTag, Tag } from '../elements/tag';
import { row } from '../theme/mixins';

const text = messages.businesses;

function describeDay(hours: ServiceHours[], day: Weekday) {
  const spans = hours.filter((span) => span.day === day && !span.isClosed);
  return (
    spans.map((span) => text.span(span.startTime, span.endTime)).join('\n') ||
    text.closedOn(text.weekdays[day])
  );
}

const line = {
  display: 'flex',
  justifyContent: 'space-between',
  gap: 1,
  py: 0.375,
  '& dd': { m: 0, textAlign: 'right', whiteSpace: 'pre-line' },
};

export function ServiceHoursList({ hours }: { hours: ServiceHours[] }) {
  const { isOpen, today } = useOpenNow(hours);
  return (
    <section>
      <Box sx={{ ...row, justifyContent: 'space-between', mb: 1 }}>
        <Typography variant="h3" component="h2">
          {text.hours}
        </Typography>
        {isOpen !== null && (
          <Tag sx={isOpen ? greenTag : undefined}>{isOpen ? text.openNow : text.closedNow}</Tag>
        )}
      </Box>
      {isOpen === null ? (
        <Typography sx={{ color: 'text.secondary' }}>{text.hoursNotListed}</Typography>
      ) : (
        <Box component="dl" sx={{ m: 0, typography: 'body2', color: 'text.secondary' }}>
          {WEEKDAYS.map((day) => (
            <Box key={day} sx={[line, day === today && { fontWeight: 700, color: 'text.primary' }]}>
              <dt>{text.weekdays[day]}</dt>
              <dd>{describeDay(hours, day)}</dd>
            </Box>
          ))}
        </Box>
      )}
    </section>
  );
}
