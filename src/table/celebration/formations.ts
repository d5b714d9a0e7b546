// The shows in which the cards fly into a figure, move as one, and come to rest above the panel.
import { rankOf, suitOf } from '../../engine/cards.ts';
import { atHome, ease, mix, PANEL_AT, type Pose, type Show } from './show.ts';

const { PI, sin, cos, min, sqrt, atan2 } = Math;
const TURN = 2 * PI;
const SECONDS = 9;
const FLIGHT = 0.9;

interface Dancer {
  /** From 0 to 3, black and red in turn. */
  readonly suit: number;
  /** From 0 for the Ace. */
  readonly rank: number;
  /** From 0 to 51, suit by suit. */
  readonly index: number;
}

/**
 * Where a card is, in a room whose middle is the origin and whose nearest wall is 1 away. `room` has
 * the distances to its walls, and whether it will be wide once the panel is up.
 */
type Figure = (
  dancer: Dancer,
  time: number,
  room: { readonly x: number; readonly y: number; readonly isWide: boolean },
) => Omit<Pose, 'facing' | 'layer'> & Partial<Pose>;

/** A figure's own time, which runs down to a stop as a music box does. */
const runningDown = (seconds: number): number =>
  seconds - Math.max(0, seconds - (SECONDS - 3)) ** 2 / 6;
const LAST = runningDown(SECONDS);

/** A place by its distance from a centre and its bearing, with the card's top pointing outwards. */
const polar = (radius: number, turn: number, x = 0, y = 0): Pick<Pose, 'x' | 'y' | 'turn'> => ({
  x: x + radius * sin(turn),
  y: y - radius * cos(turn),
  turn,
});

/** One whole turn of a card about its long axis, starting at `start`. */
const twirl = (time: number, start: number): number => cos(TURN * ease(time, start, start + 1.1));

const formation = (
  figure: Figure,
  leavesAt = (_: Dancer, order: number) => order * 0.025,
): Show => ({
  seconds: SECONDS,
  flight(home, order, stage) {
    const [suit, rank] = [suitOf(home.card), rankOf(home.card) - 1];
    const dancer = { suit, rank, index: suit * 13 + rank };
    const start = leavesAt(dancer, order);
    const waiting = atHome(home, stage);
    const isWide = stage.width > 1.8 * (stage.height - stage.top - stage.panelHeight);
    let wholeTurns: number | undefined;
    return (now) => {
      if (now <= start) return waiting;
      const height =
        stage.height - stage.top - stage.panelHeight * ease(now, PANEL_AT - 0.7, PANEL_AT + 0.5);
      const unit = 0.47 * min(stage.width, height);
      const room = { x: (0.47 * stage.width) / unit, y: (0.47 * height) / unit, isWide };
      const to = figure(dancer, runningDown(min(now, SECONDS)), room);
      const part = ease(now, start, start + FLIGHT);
      // A card turns the short way round to its place.
      wholeTurns ??= Math.round(to.turn / TURN);
      return {
        x: mix(home.x, stage.width / 2 + to.x * unit, part),
        y: mix(home.y, stage.top + height / 2 + to.y * unit, part),
        turn: (to.turn - wholeTurns * TURN) * part,
        width: mix(stage.cardWidth, to.width * unit, part),
        facing: to.facing ?? 1,
        layer: to.layer ?? dancer.index,
      };
    };
  },
});

/** Three rings that turn against each other, with the Aces at the hub. */
export const wheel = formation(({ suit, rank }, time) => {
  const [first, ranks, radius, way] =
    rank === 0 ? [0, 1, 0.19, 1] : rank > 8 ? [9, 4, 0.5, -1] : [1, 8, 0.83, 1];
  const place = (suit * ranks + rank - first) / (4 * ranks);
  return {
    ...polar(radius, TURN * place + way * (time - LAST) * 0.55),
    width: 0.21,
    facing: twirl(time, 2.6 + radius + place * 1.4),
    layer: first + place,
  };
});

/** A peacock's tail: a fan for each suit, which opens and sways. */
export const peacock = formation(
  ({ suit, rank }, time, room) => {
    const size = room.isWide
      ? min(room.x / 1.55, room.y * 1.12)
      : min(room.x / 1.52, room.y * 0.76);
    const spread = ease(time, 0.7 + suit * 0.3, 2 + suit * 0.3) * (room.isWide ? 0.25 : 0.35);
    const sway = 0.1 * sin(time * 1.7 - suit * 0.8) * (1 - ease(time, 5, LAST));
    return {
      ...polar(
        size * (1.32 - suit * 0.3),
        (rank - 6) * spread + sway,
        0,
        size * (room.isWide ? 0.66 : 0.3),
      ),
      width: size * (room.isWide ? 0.3 : 0.4 - suit * 0.03),
      facing: twirl(time, 3.6 + rank * 0.08 + suit * 0.2),
    };
  },
  ({ suit, rank }) => suit * 0.25 + (12 - rank) * 0.02,
);

/** Each suit goes up as a rocket and bursts into a flower. */
export const fireworks = formation(
  ({ suit, rank }, time, room) => {
    const size = room.isWide ? min(room.x / 4.05, 0.85) : 0.49;
    const [across, down] = room.isWide
      ? [(suit - 1.5) * size * 2.02, (suit % 2 ? 1 : -1) * min(0.25, 1 - size)]
      : [
          (suit === 0 || suit === 3 ? -0.51 : 0.51) * min(room.x, 1.2),
          (suit < 2 ? -0.51 : 0.51) * min(room.y, 1.2),
        ];
    const since = time - suit * 0.4 - 0.9;
    const rise = 1 - (1 - min(1, Math.max(0, since / 0.55))) ** 2;
    const burst = since < 0.5 ? 0 : 1 - Math.exp((0.5 - since) * 5) * cos((since - 0.5) * 7);
    const spin = (suit % 2 ? 0.5 : -0.5) * (time - LAST);
    const bearing = rank === 0 ? 0 : (TURN * (rank - 1)) / 12 + spin;
    const place = polar(rank === 0 ? 0 : size * 0.68 * burst, bearing, across, down);
    return {
      x: mix(across * 0.3, place.x, rise),
      y: mix(room.y * 0.85 + rank * 0.004, place.y, rise),
      turn: since < 0.5 ? 0 : bearing,
      width: size * 0.4,
      facing: twirl(time, 4.2 + suit * 0.4 + rank * 0.06),
      layer: suit * 14 + (rank || 13),
    };
  },
  ({ suit, rank }) => suit * 0.4 + (12 - rank) * 0.008,
);

/** Four waves, along which the cards turn over one after another. */
export const ribbons = formation(({ suit, rank }, time, room) => {
  const width = min(room.x * 0.27, room.y * 0.29);
  const [reach, swell] = [min(room.x - width * 0.6, width * 5.4), width * 0.4];
  const phase = rank * 0.5 - time * 2.2 + suit * 0.5;
  return {
    x: ((rank - 6) / 6) * reach,
    y: (suit - 1.5) * min(room.y * 0.45, width * 2) + swell * sin(phase),
    turn: 0.22 * cos(phase),
    width,
    facing: twirl(time, 2.4 + rank * 0.1 + suit * 0.25) * twirl(time, 4.6 + rank * 0.1),
  };
});

/** One coil of all the cards, which grow as it unwinds. */
export const spiral = formation(({ index }, time) => {
  const out = sqrt((index + 2) / 53);
  return {
    ...polar(0.86 * out, out * (11 + 4.5 * ease(time, 0.5, 3.5)) - (time - LAST) * 0.9),
    width: 0.1 + 0.13 * out,
    facing: twirl(time, 3 + index * 0.045),
  };
});

/** Points at equal steps round a closed curve, so that cards on it neither bunch nor part. */
function evenly(
  curve: (turn: number) => readonly [number, number],
): (part: number) => Pick<Pose, 'x' | 'y' | 'turn'> {
  const points = Array.from({ length: 721 }, (_, step) => curve((TURN * step) / 720));
  let length = 0;
  const distances = points.map(([x, y], at) =>
    at === 0 ? 0 : (length += Math.hypot(x - points[at - 1][0], y - points[at - 1][1])),
  );
  const pointAt = (part: number): readonly [number, number] => {
    const distance = (part - Math.floor(part)) * length;
    const at = Math.max(
      1,
      distances.findIndex((each) => each >= distance),
    );
    const between = (distance - distances[at - 1]) / (distances[at] - distances[at - 1]);
    return [0, 1].map((axis) => mix(points[at - 1][axis], points[at][axis], between)) as [
      number,
      number,
    ];
  };
  return (part) => {
    const [x, y] = pointAt(part);
    return { x, y, turn: 0.35 * sin(atan2(x, -y)) };
  };
}

const heartLine = evenly((turn) => [
  0.86 * sin(turn) ** 3,
  -0.054 * (13 * cos(turn) - 5 * cos(2 * turn) - 2 * cos(3 * turn) - cos(4 * turn)) - 0.14,
]);

/** A beating heart of red cards, round one of backs. */
export const heart = formation(({ suit, rank }, time) => {
  const place = ((suit >> 1) * 13 + rank) / 26;
  const beat = 1 + 0.06 * Math.max(0, sin(time * 5)) ** 3 * (1 - ease(time, 5.5, 7));
  const size = (suit % 2 ? 1 : 0.6) * beat;
  const { x, y, turn } = heartLine(place + (suit % 2 ? -0.05 : 0.05) * (time - LAST));
  return {
    x: x * size,
    y: y * size,
    turn,
    width: suit % 2 ? 0.2 : 0.15,
    facing: suit % 2 ? 1 : cos(PI * ease(time, 2 + place, 2.7 + place)),
    layer: (suit % 2) + place,
  };
});

/** Eight curved sails, every other one face down. */
export const pinwheel = formation(({ suit, rank }, time) => {
  const isLong = rank % 2 === 0;
  const step = Math.ceil(rank / 2);
  const reach = 0.17 + step * 0.113;
  const curl = 1.2 * ease(time, 1.4, 3.4);
  const place = polar(
    reach,
    (TURN * suit) / 4 + (isLong ? 0 : PI / 4) + (time - LAST) * 0.9 - reach * curl,
  );
  return {
    ...place,
    turn: place.turn - Math.atan(reach * curl),
    width: 0.13 + step * 0.017,
    facing: isLong ? 1 : cos(PI * ease(time, 2 + step * 0.12, 2.8 + step * 0.12)),
    layer: step,
  };
});
