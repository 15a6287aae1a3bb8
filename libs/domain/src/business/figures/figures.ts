import { useState } from 'react';
import { endpoint } from '../../client/api/endpoints';
import { toDetail } from '../../client/api/queries';
import { useNow } from '../../client/api/server-clock';
import { toFailure } from '../../contracts/failure';
import { addDays, isDay } from '../../figures/days';
import { getPartnerStats, listPartnerRedemptions } from '../../figures/figures.contract';
import { formatNumber, formatMoney } from '../../formatting/format-number';
import { nairobiDay } from '../../formatting/format-time';
import type { Language } from '../../messages/languages';
import { businessApi } from '../business-api';
import { useBusinessMessages, useCall } from '../store-hooks';
import { redemptionsCsv } from './redemptions-csv';

/** What the figures' screen can chart, the first by default. */
export const MEASURES = ['revenue', 'redeemed', 'claimed', 'views'] as const;

/** One of `MEASURES`. */
export type Measure = (typeof MEASURES)[number];

/** A figure in full, with its unit. */
export const figureText = (measure: Measure, value: number) =>
  (measure === 'revenue' ? formatMoney : formatNumber)(value);

/** A figure that fits under a bar, such as `12.5K`. */
export const shortFigure = (value: number) =>
  new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format(value);

/** A `YYYY-MM-DD` day, such as `31 Jan`, or with `weekday` such as `Friday 31 Jan`. */
export const dayText = (day: string, language: Language, weekday?: 'long') =>
  new Date(day).toLocaleDateString(`${language}-KE`, {
    ...{ weekday, day: 'numeric', month: 'short' },
    timeZone: 'UTC',
  });

const figuresApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    getPartnerStats: build.query({ ...endpoint(getPartnerStats), providesTags: ['Stats'] }),
  }),
});

/** The figures of the 7 days up to `lastDay`. Anything but a day in the past means today. */
export function useWeekStats(lastDay: string | null) {
  const today = nairobiDay(useNow(60_000));
  const to = lastDay && isDay(lastDay) && lastDay < today ? lastDay : today;
  const week = { from: addDays(to, -6), to };
  const query = figuresApi.useGetPartnerStatsQuery({ query: week });
  return { ...toDetail(query, (stats) => stats), week, today };
}

/** `make` resolves to the file of those days' redemptions, or sets `problem` to why there is none. */
export function useRedemptionsCsv() {
  const call = useCall();
  const words = useBusinessMessages().figures.csv;
  const [problem, setProblem] = useState<string>();

  async function make({ from, to }: { from: string; to: string }) {
    setProblem(undefined);
    if (!from || !to) return void setProblem(words.chooseDays);
    try {
      const { redemptions } = await call(listPartnerRedemptions, { query: { from, to } });
      if (!redemptions.length) return void setProblem(words.none);
      return { name: `redemptions-${from}-to-${to}.csv`, text: redemptionsCsv(redemptions, words) };
    } catch (error) {
      return void setProblem(toFailure(error).message);
    }
  }

  return { make, problem };
}
