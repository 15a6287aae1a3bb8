export { listNearbyPlans, moveGroup, removeFromGroup } from './groups/groups.contract';
export {
  type Audience,
  AUDIENCES,
  closestTimeOfDay,
  latestMeetAt,
  type MeetingBounds,
  meetingChoices,
  parseMeetAt,
  planLimits,
  whyNotMeetAt,
} from './groups/plan-rules';
export { meetClockText, meetDayText, meetTimeText } from './groups/plan-time';
export { calendarFile } from './groups/calendar-file';
export { planForm } from './groups/plan-form';
