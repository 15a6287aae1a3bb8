/** A smaller copy, to spare the sender's data. What this browser cannot read is left as it is. */
export async function shrinkPhoto(file: Blob, maxSidePx: number): Promise<Blob> {
  try {
    const photo = await createImageBitmap(file, { imageOrientation: 'from-image' });
    const scale = Math.min(1, maxSidePx / Math.max(photo.width, photo.height));
    const canvas = new OffscreenCanvas(
      Math.ceil(photo.width * scale),
      Math.ceil(photo.height * scale),
    );
    const context = canvas.getContext('2d');
    if (!context) return file;
    context.imageSmoothingQuality = 'high';
    context.drawImage(photo, 0, 0, canvas.width, canvas.height);
    photo.close();
    // JPEG would turn transparency black, and Safari cannot write WebP.
    const type = file.type === 'image/jpeg' ? file.type : 'image/webp';
    const copy = await canvas.convertToBlob({ type, quality: 0.85 });
    return copy.size < file.size ? copy : file;
  } catch {
    return file;
  }
}
