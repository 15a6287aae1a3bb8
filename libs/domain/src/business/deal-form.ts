import { useState } from 'react';
import { newIdempotencyKey } from '../client/api/send';
import { useNow } from '../client/api/server-clock';
import { writeStored } from '../client/stored-values';
import { type Failure, toFailure } from '../contracts/failure';
import type { Category } from '../deals/deal-filters';
import { editPartnerDeal, postPartnerDeal } from '../partner/partner.contract';
import type { PartnerDeal } from '../partner/partner.schemas';
import { businessApi } from './business-api';
import {
  BLANK_FIELDS,
  checkDeal,
  type DealFaults,
  type DealFields,
  fieldsOf,
  freshDates,
  toDealBody,
  WIRE_NAMES,
} from './deal-fields';
import { useDraftPhotos } from './draft-photos';
import { changesBetween, faultsByField, isSame, useDraft, useDraftKey } from './drafts';
import { useLateAnswers } from './late-answers';
import { useBusinessDispatch, useBusinessMessages, useCall, usePlatform } from './store-hooks';

/** What a form is for. A new deal may start in the category of the business's last one. */
export type DealTask =
  { kind: 'new'; category?: Category } | { kind: 'edit' | 'again'; deal: PartnerDeal };

interface Draft {
  /** Only what was typed, so that an edit leaves alone what someone else changes meanwhile. */
  typed: Partial<DealFields>;
  /** A post that got no answer. Every later try carries its key, so at most one deal is made. */
  unanswered?: { key: string; body: string };
}

const CLOCK_TICK_MS = 60_000;

const draftName = (task: DealTask) =>
  task.kind === 'new' ? 'new' : `${task.kind} ${task.deal.id}`;

function startingFields(task: DealTask, now: Date): DealFields {
  if (task.kind === 'new')
    return { ...BLANK_FIELDS, category: task.category ?? '', ...freshDates(now) };
  return { ...fieldsOf(task.deal), ...(task.kind === 'again' && freshDates(now)) };
}

const isDraft = ({ typed }: Record<string, unknown>) => typeof typed === 'object' && typed !== null;

/** Posting or changing a deal, with a draft that outlives a reload. `toFile` decodes a `data:` address. */
export function useDealForm(task: DealTask, toFile: (data: string) => Blob) {
  const messages = useBusinessMessages();
  const text = messages.posting;
  const dispatch = useBusinessDispatch();
  const call = useCall();
  const { isGone, tellIfGone } = useLateAnswers();
  const { storage } = usePlatform();
  const keyOf = useDraftKey();
  const now = useNow(CLOCK_TICK_MS);
  const stored = task.kind === 'new' ? undefined : task.deal;
  const draft = useDraft<Draft>(draftName(task), isDraft);
  const photos = useDraftPhotos(`${draftName(task)} photos`, stored?.images ?? [], toFile);
  const [tries, setTries] = useState(0);
  const [isSending, setIsSending] = useState(false);
  const [refused, setRefused] = useState<{ faults: DealFaults; message?: string }>();

  const start = startingFields(task, now);
  const fields = { ...start, ...draft.value?.typed };
  const allSlips = checkDeal(fields, now, messages);
  // What a sheet or a program left odd must not block a change to something else.
  const slips =
    task.kind === 'edit' ? changesBetween(checkDeal(start, now, messages), allSlips) : allSlips;

  async function forget() {
    setTries(0);
    setRefused(undefined);
    await Promise.all([draft.set(null), photos.forget()]);
  }

  async function edit({ id, images: before }: PartnerDeal, images: string[]) {
    const body = changesBetween(
      { ...toDealBody(start), images: before },
      { ...toDealBody(fields), images },
    );
    return { ...(await call(editPartnerDeal, { params: { id }, body })), hasLaterChanges: false };
  }

  async function post(images: string[]) {
    const body = { ...toDealBody(fields), images, ref: stored?.ref, freshStock: true };
    const unanswered = draft.current()?.unanswered ?? {
      key: newIdempotencyKey(),
      body: JSON.stringify(body),
    };
    await draft.set({ typed: fields, unanswered });
    const { deal } = await call(postPartnerDeal, { body, idempotencyKey: unanswered.key });
    const typed = changesBetween(fieldsOf(deal), fields);
    const isAsTyped = !Object.keys(typed).length && isSame(deal.images, images);
    // An earlier try went through, and the form has changed since. Whether that is a correction or
    // another deal is for the owner to say, so it waits as an unsaved edit.
    const hasLaterChanges = unanswered.body !== JSON.stringify(body) && !isAsTyped;
    if (hasLaterChanges) {
      const name = draftName({ kind: 'edit', deal });
      await writeStored(storage, keyOf(name), { typed });
      await writeStored(storage, keyOf(`${name} photos`), { photos: photos.current() });
    }
    return { deal, hasLaterChanges };
  }

  function explain(failure: Failure): { faults: DealFaults; message?: string } {
    if (failure.code === 'deal-exists') return { faults: { headline: text.slips.headlineTaken } };
    const faults = faultsByField(failure, WIRE_NAMES);
    if (Object.keys(faults).length) return { faults };
    const isUnknown = task.kind !== 'edit' && (failure.status ?? 500) >= 500;
    return { faults, message: isUnknown ? text.noAnswer : failure.message };
  }

  /** Resolves to the stored deal, or to undefined once `faults` or `failure` says why there is none. */
  async function submit() {
    if (isSending) return undefined;
    setRefused(undefined);
    if (Object.keys(slips).length) return void setTries(tries + 1);
    setIsSending(true);
    const wasUnanswered = draft.current()?.unanswered;
    try {
      const notUploaded = await photos.upload();
      if (notUploaded)
        return void setRefused({ faults: {}, message: text.photosNotSent(notUploaded.message) });
      // Leaving the page stops the uploads. The deal must not go on without them.
      if (isGone()) return tellIfGone(text.leftEarly);
      const images = photos.current().flatMap(({ url }) => url ?? []);
      const outcome = await (task.kind === 'edit' ? edit(task.deal, images) : post(images));
      await forget();
      return outcome;
    } catch (error) {
      const failure = toFailure(error);
      const isAnswered = (failure.status ?? 500) < 500 && !wasUnanswered;
      if (isAnswered && task.kind !== 'edit')
        await draft.set({ typed: draft.current()?.typed ?? {} });
      const { faults, message } = explain(failure);
      tellIfGone(text.notSent(message ?? Object.values(faults).join('. ')));
      setRefused({ faults, message });
      setTries(tries + 1);
      return undefined;
    } finally {
      setIsSending(false);
      dispatch(businessApi.util.invalidateTags(['Deals']));
    }
  }

  return {
    isReady: draft.isReady && photos.isReady,
    fields,
    change(typed: Partial<DealFields>) {
      const before = draft.current();
      setRefused(undefined);
      void draft.set({ ...before, typed: { ...before?.typed, ...typed } });
    },
    photos,
    /** Empty until the first try. */
    faults: { ...(tries > 0 && slips), ...refused?.faults },
    /** Rises with each try that fails, so that a view can go to the first fault. */
    tries,
    /** What went wrong that is no field's fault. */
    failure:
      refused?.message ?? (!isSending && draft.value?.unanswered ? text.noAnswer : undefined),
    isSending,
    submit,
    hasDraft: draft.value !== null || photos.isChanged,
    isDraftKept: draft.isKept && photos.isKept,
    discard: forget,
  };
}

/** What `useDealForm` gives. */
export type DealForm = ReturnType<typeof useDealForm>;
