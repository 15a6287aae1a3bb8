// Safari may start to read the file well after the click.
const KEEP_FILE_MS = 60_000;

/** Hands text to the browser as a download. */
export function saveFile(text: string, filename: string, type: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
