/** Why an archive cannot be restored. The message reads on from the file's name. */
export class RefusedArchive extends Error {}

export const damaged = (cause: string) =>
  new RefusedArchive(`is damaged, or is not a backup (${cause.replace(/\.$/, '')})`);
