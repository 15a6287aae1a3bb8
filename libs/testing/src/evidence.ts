import { channel } from 'node:diagnostics_channel';

/** Something that can show what went wrong, such as a browser or a server. */
export interface Witness {
  /** One that has ended is still asked about the test in which it did, but about no later one. */
  hasEnded(): boolean;
  /** Files by name. */
  testify(): Promise<Record<string, string | Uint8Array>>;
}

// A channel, since a test file and its Jest environment share no modules but Node's own.
const witnesses = channel('synchronia:witnesses');

export const isEvidenceKept = () => witnesses.hasSubscribers;

export const addWitness = (witness: Witness) => witnesses.publish(witness);
