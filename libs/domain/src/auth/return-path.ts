/** Whether a page to return to is a deal's or a group's, which a new user is not made to leave. */
export const isOfferPath = (path: string | null | undefined) =>
  /^\/(explore|groups)\/[^/?]/.test(path ?? '');
