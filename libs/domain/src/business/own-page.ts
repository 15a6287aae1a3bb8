import { useState } from 'react';
import { endpoint } from '../client/api/endpoints';
import { toDetail } from '../client/api/queries';
import { notifySuccess } from '../client/notices';
import type { AnswerOf } from '../contracts/contract';
import { toFailure } from '../contracts/failure';
import {
  editPartnerBusiness,
  getPartnerBusiness,
  uploadPartnerPicture,
} from '../partner/partner.contract';
import type { BusinessChanges } from '../partner/partner.schemas';
import { businessApi } from './business-api';
import { changesBetween, faultsByField, useDraft } from './drafts';
import { useLateAnswers } from './late-answers';
import { refreshSession } from './session';
import { useBusinessDispatch, useBusinessMessages, useCall } from './store-hooks';
import { fromWeekRules, toWeekRules, weekFault } from './week-rules';

/** A business as its owner sees it. */
export type OwnBusiness = AnswerOf<typeof getPartnerBusiness>['business'];

const pageApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    getOwnBusiness: build.query({ ...endpoint(getPartnerBusiness), providesTags: ['Business'] }),
  }),
});

/** The business that is open. For an owner. */
export const useOwnBusiness = () =>
  toDetail(pageApi.useGetOwnBusinessQuery({}), ({ business }) => business);

/** Gives a function that stores changes, and shows the answer at once. It throws a failure. */
function useEditBusiness() {
  const dispatch = useBusinessDispatch();
  const call = useCall();
  const { isGone } = useLateAnswers();
  return async (body: BusinessChanges) => {
    const answer = await call(editPartnerBusiness, { body });
    // By now the cache may be another branch's.
    if (isGone()) dispatch(businessApi.util.invalidateTags(['Business']));
    else dispatch(pageApi.util.updateQueryData('getOwnBusiness', {}, () => answer));
  };
}

/** `+254712345678` as people write it. */
const localPhone = (number: string) => number.replace(/^\+254(\d{3})(\d{3})(\d{3})$/, '0$1 $2 $3');

const detailsOf = (business: OwnBusiness) => ({
  name: business.title,
  city: business.City,
  address: business.address,
  landmark: business.landmark,
  whatsapp: localPhone(business.whatsappNumber),
  hours: toWeekRules(business.serviceHours),
});

type Details = ReturnType<typeof detailsOf>;
type DetailFaults = Partial<Record<keyof Details, string>>;

const WIRE_NAMES = {
  ...{ name: 'business', city: 'city', address: 'address', landmark: 'landmark' },
  ...{ whatsapp: 'whatsapp', hours: 'hours' },
};

/** The form of a business's details. Only what was typed is sent, and until then it outlives a reload. */
export function usePageForm(business: OwnBusiness) {
  const text = useBusinessMessages().page;
  const dispatch = useBusinessDispatch();
  const editBusiness = useEditBusiness();
  const { tellIfGone } = useLateAnswers();
  const draft = useDraft<Partial<Details>>('page', () => true);
  const [isSaving, setIsSaving] = useState(false);
  const [refused, setRefused] = useState<{ faults: DetailFaults; message?: string }>();
  const stored = detailsOf(business);
  const fields = { ...stored, ...draft.value };
  const changes = changesBetween(stored, fields);

  async function save() {
    const { name, hours, ...texts } = changes;
    const badWeek = hours && weekFault(hours);
    if (badWeek) return setRefused({ faults: { hours: text.week.faults[badWeek] } });
    if (name?.trim() === '') return setRefused({ faults: { name: text.noName } });
    const sent = draft.current();
    setRefused(undefined);
    setIsSaving(true);
    try {
      await editBusiness({ ...texts, business: name, hours: hours && fromWeekRules(hours) });
      // What was typed while it was on its way stays to be saved.
      const later = changesBetween(sent ?? {}, draft.current() ?? {});
      await draft.set(Object.keys(later).length ? later : null);
      dispatch(notifySuccess(text.saved));
      void dispatch(refreshSession());
    } catch (error) {
      const failure = toFailure(error);
      tellIfGone(text.notSaved(failure.message));
      const faults = faultsByField(failure, WIRE_NAMES);
      if (faults.whatsapp) faults.whatsapp = text.badWhatsapp;
      setRefused({ faults, message: Object.keys(faults).length ? undefined : failure.message });
    }
    setIsSaving(false);
  }

  return {
    isReady: draft.isReady,
    fields,
    change(typed: Partial<Details>) {
      setRefused(undefined);
      void draft.set({ ...draft.current(), ...typed });
    },
    isChanged: Object.keys(changes).length > 0,
    /** A new object for each try that fails. */
    refused,
    isSaving,
    save,
    undo() {
      setRefused(undefined);
      void draft.set(null);
    },
  };
}

/** The logo or the cover, each change of which is stored at once. */
export function usePagePicture(name: 'logo' | 'cover') {
  const text = useBusinessMessages().page;
  const dispatch = useBusinessDispatch();
  const call = useCall();
  const editBusiness = useEditBusiness();
  const { tellIfGone } = useLateAnswers();
  const [state, setState] = useState<{ fraction?: number; failure?: string; retry?(): void }>({});

  /** Null removes it. `file` may still be shrinking. */
  async function change(file: Promise<Blob> | null) {
    const onProgress = (fraction: number) => setState({ fraction });
    onProgress(0);
    try {
      const params = { kind: `${name}s` } as const;
      const stored =
        file && (await call(uploadPartnerPicture, { params }, { file: await file, onProgress }));
      await editBusiness({ [name]: stored?.url ?? null });
      dispatch(notifySuccess(text.saved));
      setState({});
    } catch (error) {
      const { message, status = 500 } = toFailure(error);
      tellIfGone(text.notSaved(message));
      setState({ failure: message, retry: status >= 500 ? () => void change(file) : undefined });
    }
  }
  return { ...state, change };
}
