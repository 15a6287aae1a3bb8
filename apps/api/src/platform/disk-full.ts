/** Whether a file or a database, embedded or PostgreSQL, had no room to grow. */
export const isDiskFull = (error: unknown) =>
  ['ENOSPC', 'EDQUOT', '53100'].includes(String((error as { code?: unknown } | undefined)?.code));

export const diskFullAdvice = ({ message }: Error) =>
  `The disk is full (${message}). Free some space and try again.`;
