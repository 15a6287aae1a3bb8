import { useEffect, useRef, useState } from 'react';
import { endpoint, pagedEndpoint } from '../client/api/endpoints';
import { usePages } from '../client/api/queries';
import { notifyError, notifySuccess } from '../client/notices';
import { readStored, writeStored } from '../client/stored-values';
import { toFailure } from '../contracts/failure';
import type { ReportDetails } from '../safety/safety.schemas';
import {
  deletePartnerUpdate,
  deleteReply,
  listPartnerReviews,
  listPartnerUpdates,
  postPartnerUpdate,
  replyToReview,
  reportPartnerReview,
} from '../voice/voice.contract';
import type { BusinessUpdate, PartnerReview } from '../voice/voice.schemas';
import { businessApi } from './business-api';
import { useStaff } from './session';
import { useBusinessDispatch, useBusinessMessages, usePlatform } from './store-hooks';

const voiceApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    listPartnerReviews: build.infiniteQuery({
      ...pagedEndpoint(listPartnerReviews),
      providesTags: ['Reviews'],
    }),
    replyToReview: build.mutation({ ...endpoint(replyToReview), invalidatesTags: ['Reviews'] }),
    deleteReply: build.mutation({ ...endpoint(deleteReply), invalidatesTags: ['Reviews'] }),
    reportPartnerReview: build.mutation({
      ...endpoint(reportPartnerReview),
      invalidatesTags: ['Reviews'],
    }),
    listPartnerUpdates: build.infiniteQuery({
      ...pagedEndpoint(listPartnerUpdates),
      providesTags: ['Updates'],
    }),
    postPartnerUpdate: build.mutation({
      ...endpoint(postPartnerUpdate),
      invalidatesTags: ['Updates'],
    }),
    deletePartnerUpdate: build.mutation({
      ...endpoint(deletePartnerUpdate),
      invalidatesTags: ['Updates'],
    }),
  }),
});

/** Gives a function that tells how a write went, and resolves to its failure, if any. */
function useTelling() {
  const dispatch = useBusinessDispatch();
  return async (write: Promise<{ error?: unknown }>, success: string) => {
    const { error } = await write;
    const failure = error ? toFailure(error) : undefined;
    dispatch(failure ? notifyError(failure.message) : notifySuccess(success));
    return failure;
  };
}

const reviewsOf = (page: { reviews: PartnerReview[] }) => page.reviews;

/** The business's reviews and rating. Each step resolves to its failure, if any. */
export function useOwnReviews(unanswered: boolean) {
  const text = useBusinessMessages().voice;
  const tell = useTelling();
  const query = voiceApi.useListPartnerReviewsInfiniteQuery({ query: { unanswered } });
  const [reply] = voiceApi.useReplyToReviewMutation();
  const [takeBack] = voiceApi.useDeleteReplyMutation();
  const [report] = voiceApi.useReportPartnerReviewMutation();
  return {
    reviews: usePages(query, reviewsOf),
    stats: query.data?.pages[0]?.stats,
    reply: (id: string, body: { text: string }) =>
      tell(reply({ params: { id }, body }), text.replied),
    deleteReply: (id: string) => tell(takeBack({ params: { id } }), text.replyDeleted),
    report: (id: string, body: ReportDetails) =>
      tell(report({ params: { id }, body }), text.reportSent),
  };
}

const updatesOf = (page: { updates: BusinessUpdate[] }) => page.updates;

/** The business's updates, and the one being written, which survives a reload. */
export function useOwnUpdates() {
  const text = useBusinessMessages().voice;
  const tell = useTelling();
  const { storage } = usePlatform();
  const key = `backOffice update ${useStaff().businessId}` as const;
  const query = voiceApi.useListPartnerUpdatesInfiniteQuery({});
  const [post] = voiceApi.usePostPartnerUpdateMutation();
  const [remove] = voiceApi.useDeletePartnerUpdateMutation();
  const [draft, setDraft] = useState('');
  const edits = useRef(0);

  useEffect(() => {
    void readStored<{ text: string }>(storage, key, (kept) => typeof kept.text === 'string').then(
      (kept) => kept && setDraft((typed) => typed || kept.text),
    );
  }, [storage, key]);

  function write(typed: string) {
    edits.current++;
    setDraft(typed);
    void writeStored(storage, key, typed ? { text: typed } : null);
  }

  return {
    updates: usePages(query, updatesOf),
    followers: query.data?.pages[0]?.followers ?? 0,
    draft,
    write,
    async post() {
      const editsBefore = edits.current;
      const failure = await tell(post({ body: { text: draft } }), text.posted);
      // What was typed while it was on its way has not been posted.
      if (!failure && edits.current === editsBefore) write('');
    },
    remove: (id: string) => tell(remove({ params: { id } }), text.updateDeleted),
  };
}
