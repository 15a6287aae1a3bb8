import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { newIdempotencyKey } from '../client/api/send';
import { type Failure, toFailure } from '../contracts/failure';
import { uploadPartnerPicture } from '../partner/partner.contract';
import { useDraft } from './drafts';
import { useLateAnswers } from './late-answers';
import { useCall } from './store-hooks';

/** One photo of a deal that is being written. */
export interface DraftPhoto {
  id: string;
  /** The shrunk file as a `data:` address, for one that was added on this device. */
  data?: string;
  /** Where the server has it. */
  url?: string;
  uploadedAtMs?: number;
}

/** How many photos the form lets an owner reach. */
export const MAX_DRAFT_PHOTOS = 8;

// The server removes an upload that nothing has shown for a week.
const UPLOAD_LASTS_MS = 6 * 86_400_000;
// A browser stores about five million characters for a site, and the till needs some.
const MAX_STORED_LENGTH = 1_500_000;
const RETRY_MS = 10_000;

type Stored = { photos: DraftPhoto[] };

const needsUpload = ({ data, uploadedAtMs = 0 }: DraftPhoto) =>
  data !== undefined && Date.now() - uploadedAtMs > UPLOAD_LASTS_MS;

function forStorage({ photos }: Stored): Stored {
  const length = photos.reduce((sum, { data = '' }) => sum + data.length, 0);
  if (length <= MAX_STORED_LENGTH) return { photos };
  return {
    photos: photos.map((photo) => (needsUpload(photo) ? photo : { ...photo, data: undefined })),
  };
}

/** Trying again would not help. */
const isRefusal = ({ status = 0 }: Failure) => [400, 413, 415].includes(status);

/** The photos of a draft, which start as `urls`. Each uploads once it is added, one at a time. */
export function useDraftPhotos(name: string, urls: string[], toFile: (data: string) => Blob) {
  const call = useCall();
  const draft = useDraft<Stored>(name, ({ photos }) => Array.isArray(photos), forStorage);
  const [sending, setSending] = useState<{ id: string; fraction: number }>();
  const [failure, setFailure] = useState<Failure>();
  const [refusal, setRefusal] = useState<string>();
  const running = useRef<Promise<Failure | undefined>>(undefined);
  const cancel = useRef<{ id: string; controller: AbortController }>(undefined);
  const { isGone } = useLateAnswers();

  const original = urls.map((url): DraftPhoto => ({ id: url, url }));
  const current = () => draft.current()?.photos ?? original;
  const set = (photos: DraftPhoto[]) => draft.set({ photos });
  const without = (id: string) => current().filter((photo) => photo.id !== id);

  async function uploadEach() {
    for (let next; !isGone() && (next = current().find(needsUpload));) {
      const { id, data = '' } = next;
      const { signal } = (cancel.current = { id, controller: new AbortController() }).controller;
      const onProgress = (fraction: number) => setSending({ id, fraction });
      onProgress(0);
      try {
        const options = { file: toFile(data), signal, onProgress };
        const { url } = await call(uploadPartnerPicture, { params: { kind: 'deals' } }, options);
        const done = { url, uploadedAtMs: Date.now() };
        if (!signal.aborted)
          await set(current().map((it) => (it.id === id ? { ...it, ...done } : it)));
      } catch (error) {
        if (signal.aborted) continue;
        const failed = toFailure(error);
        if (!isRefusal(failed)) setFailure(failed);
        else {
          setRefusal(failed.message);
          await set(without(id));
        }
        return failed;
      }
    }
    setFailure(undefined);
    return undefined;
  }

  /** Resolves once the server has every photo, or to why it has not. */
  const upload = () =>
    (running.current ??= uploadEach().finally(() => {
      running.current = undefined;
      setSending(undefined);
    }));

  const photos = draft.value?.photos ?? original;
  const waitingIds = photos
    .filter(needsUpload)
    .map(({ id }) => id)
    .join();
  const carryOn = useEffectEvent(() => void upload());
  useEffect(() => {
    if (!waitingIds) return;
    carryOn();
    const timer = setInterval(() => carryOn(), RETRY_MS);
    return () => clearInterval(timer);
  }, [waitingIds]);
  useEffect(() => () => cancel.current?.controller.abort(), []);

  return {
    photos,
    isReady: draft.isReady,
    isKept: draft.isKept,
    isChanged: draft.value !== null,
    /** The photo that is leaving, and what share of it has. */
    sending,
    /** Why some are still waiting. They are tried again by themselves. */
    failure: waitingIds ? failure : undefined,
    /** Why the last one was not taken. */
    refusal,
    refuse: setRefusal,
    add(data: string) {
      if (current().length < MAX_DRAFT_PHOTOS)
        void set([...current(), { id: newIdempotencyKey(), data }]);
    },
    remove(id: string) {
      void set(without(id));
      if (cancel.current?.id === id) cancel.current.controller.abort();
    },
    /** The first is the one on the card. */
    putFirst: (id: string) => void set([...current().filter((it) => it.id === id), ...without(id)]),
    upload,
    current,
    forget() {
      cancel.current?.controller.abort();
      setRefusal(undefined);
      return draft.set(null);
    },
  };
}

/** What `useDealForm` gives for its photos. */
export type DraftPhotos = ReturnType<typeof useDraftPhotos>;
