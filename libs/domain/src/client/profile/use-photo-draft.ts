import { useRef, useState } from 'react';
import { toFailure } from '../../contracts/failure';
import { limits } from '../../limits';
import type { Account } from '../../profile/profile.schemas';
import { useClientDispatch, useMessages } from '../store-hooks';
import { profileApi } from './profile';

interface DraftState {
  /** The address that a save would send. Absent while the photo is unchanged. */
  url?: string;
  /** From 0 to 1, while an upload is on its way. */
  progress?: number;
  error?: string;
}

/**
 * The photo of a profile that is being edited. It uploads as soon as it is chosen, so a refusal
 * shows early, and a format that the device cannot draw still gets a preview.
 */
export function usePhotoDraft({ uid, profileimage }: Account) {
  const messages = useMessages();
  const dispatch = useClientDispatch();
  const [draft, setDraft] = useState<DraftState>({});
  const latest = useRef<Promise<DraftState>>(undefined);
  const cancel = useRef<AbortController>(undefined);

  /** Only the last choice counts, whichever answer comes first. */
  function begin(work: (signal: AbortSignal) => Promise<DraftState>) {
    cancel.current?.abort();
    const { signal } = (cancel.current = new AbortController());
    latest.current = work(signal).then((result) => {
      if (!signal.aborted) setDraft(result);
      return result;
    });
  }

  async function upload(filename: string, content: Promise<Blob>, signal: AbortSignal) {
    const { url } = draft;
    const onProgress = (progress: number) => void (signal.aborted || setDraft({ url, progress }));
    onProgress(0);
    const file = await content;
    if (signal.aborted) return { url };
    if (file.size > limits.photoBytes) return { url, error: messages.profile.photoTooLarge };
    const request = dispatch(
      profileApi.endpoints.uploadPhoto.initiate(
        { params: { uid, filename }, file, onProgress },
        { track: false },
      ),
    );
    signal.addEventListener('abort', () => request.abort());
    const { data, error } = await request;
    return data ? { url: data.url } : { url, error: toFailure(error).message };
  }

  return {
    ...draft,
    url: draft.url ?? profileimage,
    /** `content` may still be shrinking. */
    choose: (filename: string, content: Promise<Blob>) =>
      begin((signal) => upload(filename, content, signal)),
    remove: () => begin(async () => ({ url: '' })),
    /** Waits for an upload on its way. Undefined if that one fails, so that it is not missed. */
    async settled(): Promise<string | undefined> {
      let awaited, result;
      while (awaited !== latest.current) result = await (awaited = latest.current);
      const hasJustFailed = draft.progress !== undefined && result?.error;
      return hasJustFailed ? undefined : (result?.url ?? profileimage);
    },
  };
}

/** What `usePhotoDraft` gives. */
export type PhotoDraft = ReturnType<typeof usePhotoDraft>;
