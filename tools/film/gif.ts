import { decode } from "fast-png";
import { Encoder } from "modern-gif";

/** Makes a looping GIF of PNG pictures of one size. */
export async function makeGif(
  pictures: AsyncIterable<Uint8Array>,
  frameMs: number,
  colours: number,
): Promise<Uint8Array> {
  let encoder: Encoder | undefined;
  for await (const picture of pictures) {
    const { width, height, channels, data } = decode(picture);
    const opaque = new Uint8ClampedArray(width * height * 4).fill(255);
    for (let pixel = 0; pixel < width * height; pixel++) {
      for (let channel = 0; channel < 3; channel++) opaque[pixel * 4 + channel] = data[pixel * channels + channel];
    }
    encoder ??= new Encoder({ width, height, maxColors: colours });
    await encoder.encode({ data: opaque, delay: frameMs });
  }
  return new Uint8Array(await encoder!.flush());
}
