import { useState } from 'react';
import { endpoint } from '../client/api/endpoints';
import { toDetail } from '../client/api/queries';
import { notifyError } from '../client/notices';
import { consoleLimits } from '../console/console-limits';
import {
  applySheet,
  checkSheet,
  discardSheet,
  getSheet,
  listSheets,
  uploadSheet,
} from '../console/console.contract';
import type { SheetChoices, UploadedSheet } from '../console/sheets.schemas';
import { businessApi } from './business-api';
import { useConsoleAction } from './console-actions';
import { useBusinessDispatch, useBusinessMessages, useCall } from './store-hooks';

const AT_WORK_POLL_MS = 700;
const LIST_POLL_MS = 5000;

const sheetsApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    listSheets: build.query({ ...endpoint(listSheets), providesTags: ['Console'] }),
    getSheet: build.query({ ...endpoint(getSheet), providesTags: ['Console'] }),
  }),
});

/** Whether the server is checking or applying it. */
export const isSheetAtWork = ({ status }: UploadedSheet) =>
  status === 'checking' || status === 'applying';

/** The latest sheets, and `upload`, which resolves to a new one's id. `sentShare` is set meanwhile. */
export function useSheets() {
  const text = useBusinessMessages().operator.sheets;
  const dispatch = useBusinessDispatch();
  const [act, call] = [useConsoleAction(), useCall()];
  const [sentShare, setSentShare] = useState<number>();
  const query = sheetsApi.useListSheetsQuery(
    {},
    { pollingInterval: LIST_POLL_MS, skipPollingIfUnfocused: true },
  );

  return {
    sheets: toDetail(query, ({ sheets }) => sheets),
    sentShare,
    async upload(file: Blob, options: Pick<UploadedSheet, 'filename' | 'sync' | 'overwrite'>) {
      if (file.size > consoleLimits.sheetBytes) {
        return void dispatch(notifyError(text.tooLarge(consoleLimits.sheetBytes / 2 ** 20)));
      }
      setSentShare(0);
      const { answer } = await act(
        call(uploadSheet, { query: options }, { file, onProgress: setSentShare }),
      );
      setSentShare(undefined);
      return answer?.sheet._id;
    },
  };
}

/** One sheet, which is followed for as long as the server works on it. */
export function useSheet(id: string) {
  const [act, call] = [useConsoleAction(), useCall()];
  const request = { params: { id } };
  const { currentData: known } = sheetsApi.endpoints.getSheet.useQueryState(request);
  const pollingInterval = known && isSheetAtWork(known.sheet) ? AT_WORK_POLL_MS : 0;
  return {
    detail: toDetail(sheetsApi.useGetSheetQuery(request, { pollingInterval }), (answer) => answer),
    check: (body: SheetChoices) => act(call(checkSheet, { ...request, body })),
    apply: () => act(call(applySheet, request)),
    discard: () => act(call(discardSheet, request)),
  };
}
