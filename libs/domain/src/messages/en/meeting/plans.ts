import { planLimits } from '../../../groups/plan-rules';
import { happening } from './happening';
import { each, FREE } from '../prices';

export const plans = {
  ...happening,
  terms: (price: string, size: number) => `${each(price)}, once all ${size} seats are taken.`,
  when: 'When',
  atTime: 'Time',
  agreeLater: 'We’ll agree',
  agreeHint: (hours: number) => `It stays open for ${hours} hours. You can set a time later.`,
  nairobiTime: 'Kenyan time.',
  openUntilThen: 'The group stays open until then.',
  stockRule: (hours: number) =>
    `This deal is limited. Empty seats are held for ${hours} hours. After that, people can join while stock lasts.`,
  whoMayJoin: 'Who may join',
  audiences: { public: 'Anyone nearby', friends: 'My friends', link: 'Only people with the link' },
  note: 'Note (optional)',
  noteExample: 'Beginners welcome. Meet at the gate.',
  noteHint: 'Anyone who may join can read it, so leave out phone numbers.',
  showName: 'Show my name',
  namedHint: 'Fellow members will see your name and photo. Nobody else will.',
  unnamedHint: 'Nobody will see your name, and you will not be in the conversation.',
  startPlan: 'Start the group',

  audienceFacts: { friends: 'For the starter’s friends', link: 'Only people with the link' },
  startersNote: 'The starter’s note',
  reportNote: 'Report this note',
  noteCaution: 'Careful: nobody pays another member. You pay the business, at the place.',
  heldUntil: (time: string) =>
    `This deal is limited. The empty seats are held until ${time}. After that, people can join while stock lasts.`,
  noLongerHeld: (hours: number) =>
    `This deal is limited, and empty seats are held only for the first ${hours} hours. People can join while stock lasts.`,
  setTime: 'Set the time',
  moveTime: 'Move the time',
  saveTime: 'Save and tell everyone',
  timeSaved: 'The time is saved, and everyone has been told.',
  noTimeLeft: (days: number) =>
    `No other time is left within the deal’s hours and ${days} days of the group’s start.`,
  calendar: {
    add: 'Add to calendar',
    summary: (headline: string, business: string) => `${headline} at ${business}`,
    description: (price: string) =>
      price === FREE ? 'It is free.' : `${price} each, paid to the business on the spot.`,
  },

  whoIsComing: 'Who is coming',
  members: 'Members',
  you: 'You',
  starter: 'Starter',
  cancelled: 'Voucher cancelled',
  meetsAt: (time: string) => `Your group meets: ${time}`,
  unnamed: (place: number) => `Member ${place}`,
  remove: (name: string) => `Remove ${name}`,
  removeQuestion: 'They will be told, and cannot rejoin this group.',
  confirmRemove: 'Yes, remove',
  keep: 'Keep',
  advice:
    'Meeting for the first time? Meet at the business, and tell someone where you are going. Never send money to another member.',
  conversation: 'Conversation',
  seatIsUnnamed: 'Your seat is unnamed. Show your name to read the conversation and write in it.',
  howWasIt: 'How was it?',
  stayInTouch: 'Add the others as friends, to plan the next one together.',

  youAreIn: 'You are in',
  ofFriend: 'A friend’s plan',
};

export const plansServer = {
  meetAt: {
    unreadable: 'meetAt must be a day and a time, such as 2031-01-31T19:00:00+03:00.',
    past: 'That time has passed. Choose a later one.',
    tooFar: (latest: string) =>
      `A group meets within ${planLimits.aheadDays} days of its start. Choose a time by ${latest}.`,
    afterDeal: (end: string) => `The deal ends before then. Choose a time by ${end}.`,
    outsideHours: (hours: string) => `The deal cannot be used then. Its hours are ${hours}.`,
  },
  /** Each refusal is named by its code. */
  refusals: {
    'friends-only': 'This group is for its starter’s friends. You can start your own.',
    removed: 'You were removed from this group, so you cannot rejoin it. You can start your own.',
    'not-starter': 'Only the group’s starter can do this.',
    'too-many-moves': `The time can be changed ${planLimits.moves} times. Agree on another in the conversation.`,
  },
  noteNotFound: 'This note is no longer there.',
  ownSeat: 'This seat is your own. Leave the group to give it up.',
  moved: {
    title: (business: string, isFirst: boolean) =>
      `Your plan at ${business} has ${isFirst ? 'a time' : 'moved'}`,
    content: (headline: string, time: string) => `${headline} is now on ${time}.`,
  },
  reminder: {
    title: (business: string) => `You meet soon at ${business}`,
    content: (headline: string, time: string, seatsFree: number) =>
      `${headline}: ${time}. ${
        seatsFree
          ? `Your group needs ${seatsFree} more by then to get its vouchers.`
          : 'Your voucher is ready.'
      }`,
  },
  removed: {
    title: (business: string) => `You are no longer in the group at ${business}`,
    content: (headline: string) =>
      `The starter freed your seat for ${headline}. You owe nothing, and can start your own group.`,
  },
  over: {
    title: (business: string) => `How was ${business}?`,
    content: (headline: string) =>
      `Say what you thought of ${headline}, and add the people you met as friends.`,
  },
};
