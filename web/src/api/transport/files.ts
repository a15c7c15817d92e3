// Files that the page makes itself.

/** A browser that asks where to save a file reads it only afterwards. */
const KEEP_MS = 10 * 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** At the size that the SVG states. */
export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
