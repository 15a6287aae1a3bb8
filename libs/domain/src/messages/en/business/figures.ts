const measures = {
  revenue: 'Shillings',
  redeemed: 'Redeemed',
  claimed: 'Claimed',
  views: 'Views',
};

export const figures = {
  title: 'Is it worth it?',
  measures,
  meanings: {
    revenue: 'What the redeemed vouchers said to charge.',
    redeemed: 'Vouchers that were used.',
    claimed: 'Vouchers that shoppers took.',
    views: 'Shoppers who opened a deal, each counted once a day.',
  },
  chooseMeasure: 'What the charts show',
  earlier: 'The week before',
  later: 'The week after',
  thisWeek: 'This week',
  weekBefore: 'The week before',
  up: (amount: string) => `Up ${amount}`,
  down: (amount: string) => `Down ${amount}`,
  same: 'No change',
  against: 'Against the week before',
  /** Sunday first, and short enough to stand under a bar. */
  weekdays: ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'],

  byDay: (measure: string) => `${measure} by day`,
  byDeal: (measure: string) => `${measure} by deal`,
  bar: (name: string, value: string, before: string) =>
    `${name}: ${value}. The week before: ${before}.`,
  before: (value: string) => `${value} the week before`,
  nothing: 'Nothing in this week or the one before. Figures start when shoppers open your deals.',
  showAll: (count: number) => `Show all ${count} deals`,
  csv: {
    title: 'Redemptions, for a spreadsheet',
    hint: 'One row for each voucher used. It never names a shopper.',
    from: 'From',
    to: 'To',
    download: 'Download CSV',
    chooseDays: 'Choose the first day and the last.',
    none: 'No voucher was redeemed on those days.',
    columns: ['Day', 'Time', 'Deal', 'Ref', 'Amount (KSH)', 'Code', 'Redeemed by', 'Device'],
    by: { shopper: "Shopper's slide", key: 'API', device: 'Till' },
  },
};

export const figuresServer = {
  notADay: (field: string) => `${field} must be a day, written like 2031-01-31`,
  backwards: (from: string, to: string) => `The first day, ${from}, is after the last, ${to}`,
  tooManyDays: (max: number) => `Choose at most ${max} days`,
  tooManyRedemptions: (max: string) =>
    `Those days have more than ${max} redemptions. Choose fewer days.`,
  mail: {
    subject: (business: string) => `Your week at ${business}`,
    opening: (business: string, from: string, to: string) =>
      `${business} on Synchronia, from ${from} to ${to}:`,
    measures,
    line: (measure: string, value: string, before: string) =>
      `${measure}: ${value} (the week before: ${before})`,
    best: (headline: string) => `Your best deal: ${headline}`,
    more: (link: string) => `By day and by deal: ${link}`,
    stop: (link: string) =>
      `To stop this mail, open Team and switch off “Weekly figures by mail”: ${link}`,
  },
};
