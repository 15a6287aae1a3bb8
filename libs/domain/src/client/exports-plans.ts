export {
  isNamedIn,
  type MeetingLimits,
  type PlanRequest,
  seatsOf,
  useHasPlans,
  useMeetingChoices,
  useMeetTime,
  useNearbyPlans,
  usePlanActions,
  usePlanMessages,
} from './plans';
