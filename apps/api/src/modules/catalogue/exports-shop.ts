export { postOnce } from './deals';
export { changeMpesa, markMpesaChangesSeen, readMpesa } from './mpesa';
export { endPausesOfPastDays, pauseDeal, resumeDeal } from './pauses';
export { readGivenHours, readValidHours } from './values/opening-hours';
export { faultOf } from './values/typed-values';
