export { listNearbyPlans, moveGroup, removeFromGroup } from './groups/groups.contract';
export {
  type Audience,
  AUDIENCES,
  latestMeetAt,
  type MeetingBounds,
  meetingChoices,
  parseMeetAt,
  planLimits,
  whyNotMeetAt,
} from './groups/plan-rules';
export { meetClockText, meetDayText, meetTimeText } from './groups/plan-time';
