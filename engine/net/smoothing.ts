// A correction changes the state at once. What is drawn stays where it was, and glides to the truth.

import { Quaternion, Vector3 } from 'three';
import { wrapAngle } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Drift, Solid } from '../world/solid.ts';

/** The share of an error that is left after a tick. It is applied twice over, so that the glide starts gently. */
const KEPT = 0.8;
/** A larger error, in metres, is a respawn that was not foreseen. It is shown as a cut. */
const CUT = 10;
/** In metres or radians. */
const UNSEEN = 1e-5;
const UNTURNED = new Quaternion();

/** A difference that fades. */
class Fading {
  readonly value = new Vector3();
  private readonly goal = new Vector3();

  get isGone(): boolean {
    return this.value.lengthSq() + this.goal.lengthSq() < UNSEEN * UNSEEN;
  }

  add(error: Vector3): void {
    this.value.add(error);
    this.goal.add(error);
  }

  fade(): void {
    this.value.lerp(this.goal.multiplyScalar(KEPT), 1 - KEPT);
  }
}

class Glide implements Drift {
  readonly place = new Fading();
  readonly offset = this.place.value;
  readonly lastOffset = new Vector3();
  readonly turn = new Quaternion();
  readonly lastTurn = new Quaternion();
  /** Of a character: its camera's place, and the angles of `anglesOf`. */
  readonly view = new Fading();
  readonly angles = new Fading();

  get yaw(): number {
    return this.angles.value.z;
  }

  get isGone(): boolean {
    return this.place.isGone && this.view.isGone && this.angles.isGone && this.turn.angleTo(UNTURNED) < 100 * UNSEEN;
  }

  fade(): void {
    this.lastOffset.copy(this.offset);
    this.lastTurn.copy(this.turn);
    this.turn.slerp(UNTURNED, (1 - KEPT) / 2);
    for (const each of [this.place, this.view, this.angles]) each.fade();
  }
}

/** The camera's pitch and yaw, and the body's yaw. */
function anglesOf({ viewpoint, actor }: Character): Vector3 {
  return new Vector3(viewpoint.pitch, viewpoint.yaw, actor.move.yaw);
}

/** Hides the corrections of one simulation. */
export class Smoothing {
  private readonly simulation: Simulation;
  private readonly glides = new Map<Solid, Glide>();

  constructor(simulation: Simulation) {
    this.simulation = simulation;
  }

  /** Runs a change of the state, and takes up the difference that it makes. */
  absorb(change: () => void): void {
    const { characters, world } = this.simulation;
    const props = [...world.props.props, ...world.props.movers].map(({ solid }) => solid);
    const settle = [
      ...characters.map((each) => this.holdCharacter(each)),
      ...props.map((each) => this.holdPiece(each)),
    ];
    try {
      change();
    } finally {
      for (const each of settle) each();
    }
  }

  /** Runs a tick that is drawn. */
  show(step: () => void): void {
    const { simulation } = this;
    for (const [solid, glide] of this.glides) {
      if (glide.isGone) this.forget(solid);
      else glide.fade();
    }
    step();
    for (const [solid, { view, angles }] of this.glides) {
      const character = simulation.characterOf(solid);
      if (!character?.cameraRig) continue;
      character.viewpoint.position.add(view.value);
      character.viewpoint.pitch += angles.value.x;
      character.viewpoint.yaw += angles.value.y;
    }
  }

  private holdPiece(solid: Solid): () => void {
    const [position, quaternion] = [solid.position.clone(), solid.quaternion.clone()];
    return () => {
      if (position.equals(solid.position) && quaternion.equals(solid.quaternion)) return;
      if (position.distanceTo(solid.position) > CUT) return this.forget(solid);
      const glide = this.glideOf(solid);
      glide.place.add(position.sub(solid.position));
      glide.turn.multiply(quaternion).multiply(solid.quaternion.clone().invert()).normalize();
    };
  }

  private holdCharacter(character: Character): () => void {
    const { actor, body, viewpoint } = character;
    const { teleports } = actor;
    character.frame();
    const [position, view, angles] = [character.position.clone(), viewpoint.position.clone(), anglesOf(character)];
    // The body goes on from where it is drawn, and knows nothing of the rollback.
    character.body = null;
    return () => {
      character.body = body;
      const isCut = position.distanceTo(character.position) > CUT;
      if (isCut || actor.teleports !== teleports) {
        // A respawn that is only replayed has been shown already.
        actor.teleports = teleports + (isCut ? 1 : 0);
        if (this.simulation.has(character)) character.restored();
      }
      if (isCut) body?.reset();
      character.frame();
      if (isCut) return this.forget(actor.solid);
      const glide = this.glideOf(actor.solid);
      const { x, y, z } = angles.sub(anglesOf(character));
      glide.place.add(position.sub(character.position));
      glide.view.add(view.sub(viewpoint.position));
      glide.angles.add(angles.set(x, wrapAngle(y), wrapAngle(z)));
    };
  }

  private glideOf(solid: Solid): Glide {
    const glide = this.glides.get(solid) ?? new Glide();
    this.glides.set(solid, glide);
    solid.drift = glide;
    return glide;
  }

  private forget(solid: Solid): void {
    this.glides.delete(solid);
    solid.drift = null;
  }
}
