import { lerp, scatter, TURN } from "./motion.ts";

/**
 * A spray of particles. Lengths are in the units that they will be drawn in.
 *
 * @example
 * const sparks: Burst = { look: "spark", count: 12, colours: ["#ffd83d"], size: 2, speed: 200, lifeMs: 400 };
 */
export interface Burst {
  count: number;
  colours: readonly string[];
  /** A puff swells and shrinks, a spark is a streak, a shard tumbles, and a pixel stays square and on the grid. */
  look: "puff" | "spark" | "shard" | "pixel";
  size: number;
  /** The greatest starting speed, a second. Each particle slows to a stop over its life. */
  speed: number;
  lifeMs: number;
  /** Radians clockwise from the right, and the width of the fan. The default is all round. */
  angle?: number;
  spread?: number;
  /** Downward acceleration, a second squared. */
  gravity?: number;
  /** Sideways speed that does not slow. */
  drift?: number;
}

interface Particle {
  burst: Burst;
  colour: string;
  x: number;
  y: number;
  angle: number;
  speed: number;
  lifeMs: number;
  /** Set when it is first drawn, as events arrive between frames. */
  bornMs?: number;
}

/** Catching up on a run can deliver many events at once. The oldest particles make way. */
const MAX_PARTICLES = 160;

/**
 * Each particle's position follows from its age alone, so the picture is the same at any frame rate.
 *
 * @example
 * const particles = new Particles();
 * particles.emit(sparks, x, y); // in onEvents
 * particles.draw(context, nowMs); // in draw
 */
export class Particles {
  #alive: Particle[] = [];
  #draws = 0;

  emit(burst: Burst, x: number, y: number): void {
    const { count, colours, angle = 0, spread = TURN } = burst;
    for (let index = 0; index < count; index++) {
      this.#alive.push({
        burst,
        colour: colours[index % colours.length],
        x,
        y,
        angle: angle + spread * ((index + scatter(this.#draws++)) / count - 0.5),
        speed: burst.speed * lerp(0.3, 1, scatter(this.#draws++)),
        lifeMs: burst.lifeMs * lerp(0.6, 1, scatter(this.#draws++)),
      });
    }
    this.#alive.splice(0, this.#alive.length - MAX_PARTICLES);
  }

  draw(context: CanvasRenderingContext2D, nowMs: number): void {
    this.#alive = this.#alive.filter((particle) => nowMs - (particle.bornMs ??= nowMs) < particle.lifeMs);
    for (const particle of this.#alive) drawParticle(context, particle, nowMs - particle.bornMs!);
    context.globalAlpha = 1;
  }
}

function drawParticle(context: CanvasRenderingContext2D, particle: Particle, ageMs: number): void {
  const { look, size, gravity = 0, drift = 0 } = particle.burst;
  const age = ageMs / particle.lifeMs, seconds = ageMs / 1000;
  const distance = particle.speed * seconds * (1 - age / 2);
  const x = particle.x + Math.cos(particle.angle) * distance + drift * seconds;
  const y = particle.y + Math.sin(particle.angle) * distance + gravity * seconds * seconds / 2;
  context.globalAlpha = Math.min(look === "puff" ? 0.9 : 1, 3 * (1 - age));
  context.fillStyle = particle.colour;
  if (look === "pixel") return context.fillRect(Math.round(x), Math.round(y), size, size);

  context.beginPath();
  if (look === "puff") {
    context.arc(x, y, size * Math.sin(Math.PI * lerp(0.1, 1, Math.sqrt(age))), 0, TURN);
  } else {
    const turn = particle.angle + (look === "shard" ? seconds * particle.speed / 14 : 0);
    const length = look === "shard" ? size : size * 5 * (1 - age), width = size / 2;
    const cos = Math.cos(turn), sin = Math.sin(turn);
    context.moveTo(x - cos * length, y - sin * length);
    context.lineTo(x + sin * width, y - cos * width);
    context.lineTo(x + cos * size, y + sin * size);
    context.lineTo(x - sin * width, y + cos * width);
  }
  context.fill();
}
