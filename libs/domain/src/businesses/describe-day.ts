import type { Messages } from '../messages/en/catalogue';
import type { ServiceHours, Weekday } from './service-hours';

/** A business's hours on one weekday, a line for each span, or that it is closed. */
export function describeDay(hours: ServiceHours[], day: Weekday, { businesses: text }: Messages) {
  const spans = hours.filter((span) => span.day === day && !span.isClosed);
  return (
    spans.map((span) => text.span(span.startTime, span.endTime)).join('\n') ||
    text.closedOn(text.weekdays[day])
  );
}
