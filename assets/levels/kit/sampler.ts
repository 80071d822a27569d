import { foundry } from './foundry/foundry.ts';
import { frost } from './frost/frost.ts';
import type { Parts, Plan } from './pieces.ts';
import type { TrialKit } from './trial-kit.ts';

export const KITS = { frost, foundry };

/** A course with one of everything in a kit. */
export function sampler(kit: TrialKit): Plan {
  const course: Parts = [
    [kit.platform([-4, 4], 0, [4, -14]), kit.scatter([-4, 4], 0, [4, -14])],
    kit.hurdle([-3, 3], [0, 0.9], [-4, -4.6]),
    kit.lowBar([-3, 3], [1.3, 2.2], [-10, -10.5], 0),
    kit.wall([2, 2.6], [-2, 4], [-15, -25]),
    [kit.platform([-3, 3], 0, [-26, -32]), kit.gate([0, 0, -29], 0, 3.4, { required: false })],
    kit.bridge([-1.2, 1.2], 0, [-32, -42]),
    kit.platform([-3, 3], 0, [-42, -48], { grip: 0.05 }),
    kit.platform([-1.5, 1.5], 0, [-48, -56], { surfaceVelocity: [0, 0, -3] }),
    kit.bridge([2, 5], 1, [-50, -54], { oneWay: true }),
    [kit.ramp([-2, 0], [0, 2], [-56, -62]), kit.stairs([0, 2], [0, 2], [-56, -62])],
    [kit.platform([-3, 3], 2, [-62, -66]), kit.block([2, 3], [2, 5], [-63, -66])],
    [kit.ledge([-4, 4], [1, 4], [-66, -76]), kit.scatter([-4, 4], 4, [-66, -76]), kit.finish([0, 4, -72], 0)],
    kit.building([-18, -10], -1, [-20, -30]),
  ];
  return {
    title: 'Sampler',
    sky: kit.sky,
    spawn: { position: [0, 0, 1], yaw: 0 },
    parts: [course, kit.backdrop(course)],
  };
}
