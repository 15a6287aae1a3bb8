import type { MessageDraft } from '../../conversations/conversations.schemas';
import type { KeyValueStorage } from '../platform';
import { readStored, writeStored } from '../stored-values';

/** A message that the server has not taken. With a `refusal` it is no longer being tried. */
export interface UnsentMessage {
  conversationId: string;
  draft: MessageDraft;
  refusal?: string;
}

export interface Unsent {
  /** In the order in which they were written. */
  messages: UnsentMessage[];
  /** What is typed in each conversation's composer. */
  typed: Record<string, string>;
}

export const NOTHING_UNSENT: Unsent = { messages: [], typed: {} };

const isMessage = (value: Partial<UnsentMessage> | null) =>
  typeof value?.conversationId === 'string' && typeof value.draft?.clientId === 'string';

export const isSame = (one: UnsentMessage) => (other: UnsentMessage) =>
  one.draft.clientId === other.draft.clientId;

/**
 * One user's unsent words, which every tab shares. Storage has no lock and may be blocked or full,
 * so a tab also remembers what it wrote, and puts back a message that another tab's write has lost.
 */
export function openUnsent(storage: KeyValueStorage, userId: string, isSignedIn: () => boolean) {
  let known = NOTHING_UNSENT;
  let writtenHere: UnsentMessage[] = [];
  let isStored = true;
  let last: Promise<unknown> = Promise.resolve();

  async function read(): Promise<Unsent> {
    const stored = await readStored<Unsent>(
      storage,
      'outbox',
      ({ ownerId, messages, typed }) =>
        ownerId === userId && Array.isArray(messages) && messages.every(isMessage) && !!typed,
    );
    return stored ? { messages: stored.messages, typed: stored.typed } : NOTHING_UNSENT;
  }

  // A tab that slept through a sign-out must not put the last user's words back on the device.
  const isLastUser = () => readStored(storage, 'userData', ({ _id }) => _id === userId);

  async function apply(change: (unsent: Unsent) => Unsent) {
    const [stored, mayWrite] = await Promise.all([read(), isLastUser()]);
    // Checked after the wait, so that nothing is written once a sign-out has wiped the storage.
    if (!isSignedIn()) return NOTHING_UNSENT;
    const { messages, typed } = isStored ? stored : known;
    const lost = writtenHere.filter((message) => !messages.some(isSame(message)));
    const before = [...messages, ...lost];
    const next = change({ messages: before, typed });
    writtenHere = next.messages.filter(
      (one) => !one.refusal && (writtenHere.some(isSame(one)) || !before.some(isSame(one))),
    );
    const json = JSON.stringify(next);
    if (json !== JSON.stringify(isStored ? stored : known)) {
      if (mayWrite) await writeStored(storage, 'outbox', { ownerId: userId, ...next });
      isStored = json === JSON.stringify(await read());
    }
    if (json !== JSON.stringify(known)) known = next;
    return known;
  }

  /** Resolves to what is then unsent: the same object for as long as nothing changes. */
  return (change = (unsent: Unsent) => unsent) => {
    const result = last.then(() => apply(change));
    last = result;
    return result;
  };
}
