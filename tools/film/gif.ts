import { decode } from "fast-png";
import { Encoder } from "modern-gif";

/**
 * A GIF stores only the pixels that change. One that has drifted by less than this, summed over red, green and blue, is
 * left as it was: that is a gradient's dither, which nobody can see.
 */
const UNSEEN_CHANGE = 8;

/** Makes a looping GIF of PNG pictures of one size. */
export async function makeGif(
  pictures: AsyncIterable<Uint8Array>,
  frameMs: number,
  colours: number,
): Promise<Uint8Array> {
  let encoder: Encoder | undefined, shown: Uint8ClampedArray<ArrayBuffer> | undefined;
  for await (const picture of pictures) {
    const { width, height, channels, data } = decode(picture);
    shown = shown?.slice() ?? new Uint8ClampedArray(width * height * 4);
    for (let from = 0, to = 0; to < shown.length; from += channels, to += 4) {
      let change = 255 - shown[to + 3];
      for (let channel = 0; channel < 3; channel++) change += Math.abs(data[from + channel] - shown[to + channel]);
      if (change >= UNSEEN_CHANGE) shown.set([data[from], data[from + 1], data[from + 2], 255], to);
    }
    encoder ??= new Encoder({ width, height, maxColors: colours });
    await encoder.encode({ data: shown, delay: frameMs });
  }
  return new Uint8Array(await encoder!.flush());
}
