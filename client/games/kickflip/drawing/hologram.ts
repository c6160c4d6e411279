import { fillShape, liftIfDark, paintPicture, Pictures, strokeShape, WHITE } from "ghostlap/view";
import type { Camera } from "./camera.ts";
import { GLASS, OUTLINES, type Pose, transformToFace } from "./car.ts";

/** The box round each face of the car, in course pixels. */
const WIDTH = 80;
const HEIGHT = 40;
const FACES = ["top", "under", "side"] as const;

/** A see-through car. Its faces stand one above the other in one picture. */
function paintHologram(_: string, colour: string, scale: number): ImageBitmap {
  return paintPicture(WIDTH * scale, FACES.length * HEIGHT * scale, (context) => {
    context.lineJoin = "round";
    FACES.forEach((face, row) => {
      const [outline, details] = OUTLINES[face];
      context.setTransform(scale, 0, 0, scale, WIDTH / 2 * scale, (row + 0.5) * HEIGHT * scale);
      strokeShape(context, GLASS + "70", 3.5, outline);
      fillShape(context, liftIfDark(colour) + "b0", outline);
      strokeShape(context, WHITE, 1.2, outline);
      fillShape(context, GLASS + "a0", details);
    });
  });
}

export class Holograms {
  readonly #pictures = new Pictures(paintHologram);

  /** Leaves the context in the car's frame. */
  draw(context: CanvasRenderingContext2D, camera: Camera, pose: Pose, colour: string): void {
    const scale = Math.ceil(camera.scale), picture = this.#pictures.resize(scale).get("", colour);
    for (let row = 0; row < FACES.length; row++) {
      if (!transformToFace(camera, pose, FACES[row])) continue;
      const height = HEIGHT * scale;
      context.drawImage(picture, 0, row * height, picture.width, height, -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT);
    }
  }
}
