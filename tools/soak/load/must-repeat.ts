import type { Random } from '../../rig/seeded-random';

/** A kill seldom falls between a commit and its answer, so this share of answers is played as lost. */
const LOST_SHARE = 0.25;

/** Whether a caller cannot know what became of a call, and so must make it again. */
export const mustRepeat = ({ outcome }: { outcome: string }, random: Random) =>
  !/^(200|4\d\d)/.test(outcome) || random() < LOST_SHARE;
