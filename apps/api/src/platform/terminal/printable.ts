/** A stranger's text, with the control characters by which it could take over a terminal shown as `�`. */
export const printable = (text: string) =>
  text.replace(/\r\n/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '�');
