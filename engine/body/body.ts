import { Quaternion, Vector3 } from 'three';
import type { Eye } from '../camera/placing.ts';
import type { Actor } from '../character/actor.ts';
import { TICK } from '../maths/units.ts';
import { copyState, restoreState } from '../world/state.ts';
import { Footing } from './acting/footing.ts';
import { Layers } from './acting/layers.ts';
import { Targets } from './acting/targets.ts';
import { type Anatomy, createAnatomy, USUAL_HEIGHT } from './anatomy.ts';
import { Animator } from './animation/animator.ts';
import { Gait } from './animation/gait.ts';
import { createSampler } from './animation/sample.ts';
import { FlowContacts } from './flow-contacts.ts';
import { applyHandover, beginHandover, createHandover } from './handover.ts';
import { Ladder } from './ladder.ts';
import { Feet } from './legs/feet.ts';
import { Legs } from './legs/legs.ts';
import { mix, setAxisAngle, UP } from './maths.ts';
import { createPose, type Pose } from './pose.ts';
import { Ragdoll } from './ragdoll/ragdoll.ts';
import { Joint, type Rig } from './rig.ts';
import { canSketch, coast, createSketch } from './sketch.ts';
import { createSwivel, limitSwivel } from './swivel.ts';
import { createTravel, guessTravel, steadyTravel, trackTravel } from './travel.ts';
import { Stabiliser } from './upper/eye.ts';
import { Grips } from './upper/grips.ts';
import { putGunInHand } from './upper/gun-hold.ts';
import { OwnView } from './upper/own-view.ts';
import { Pushing } from './upper/pushing.ts';
import { Torso } from './upper/torso.ts';
import { Weapon } from './upper/weapon.ts';

/** How far the fingers curl: at ease, running, swimming, on a ledge, and on a rung or the gun's two grips. */
const CURL = { easy: 0.25, running: 0.9, swimming: 0.05, ledge: 0.2, rung: 0.7, foregrip: 0.55, grip: 0.8 };
const CURL_SMOOTHING = 0.2;
/** Fists are fully made at this speed, in m/s. */
const RUNNING_SPEED = 4;

const up = new Vector3();
const tilt = new Quaternion();

/** The state that every body begins with. */
let initialState: Record<string, object> | undefined;
/** The parts of it that a sketch leaves behind. */
const UNSKETCHED = 'feet legs ladder footing stabiliser ownView grips flow pushing weapon'.split(' ');

/** Poses a rig for an actor, once a tick, and places the first-person eye. */
export class Body {
  readonly pose: Pose = createPose();
  readonly eye: Eye = { position: new Vector3(), yaw: 0, pitch: 0, roll: 0 };
  readonly state: Record<string, object>;
  /** Set while nobody looks closely, and no hand has a target. The body is then sketched, unless its move needs more. */
  maySketch = false;
  readonly sketch = createSketch();
  private readonly handover = createHandover();
  readonly targets: Targets;
  private readonly travel = createTravel();
  private readonly elbows = [createSwivel(), createSwivel()];
  private readonly knees = [createSwivel(), createSwivel()];
  readonly anatomy: Anatomy;
  private readonly actor: Actor;
  private readonly ladder: Ladder;
  private readonly gait: Gait;
  private readonly feet: Feet;
  private readonly animator: Animator;
  private readonly layers: Layers;
  private readonly footing: Footing;
  private readonly ragdoll: Ragdoll;
  private readonly torso: Torso;
  private readonly legs: Legs;
  private readonly stabiliser: Stabiliser;
  private readonly ownView: OwnView;
  private readonly grips: Grips;
  private readonly flow: FlowContacts;
  private readonly pushing: Pushing;
  private readonly weapon: Weapon;

  constructor(actor: Actor, rig: Rig) {
    const { travel } = this;
    const anatomy = createAnatomy(actor, rig);
    const sample = createSampler(rig);
    this.anatomy = anatomy;
    this.actor = actor;
    this.ladder = new Ladder(anatomy, travel);
    this.gait = new Gait(anatomy, travel);
    this.feet = new Feet(anatomy, travel, this.gait);
    this.animator = new Animator(anatomy, travel, this.gait, this.ladder.state, sample);
    this.layers = new Layers(anatomy);
    this.footing = new Footing(anatomy);
    this.targets = new Targets(anatomy, travel);
    this.ragdoll = new Ragdoll(anatomy, travel);
    this.torso = new Torso(anatomy, travel);
    this.legs = new Legs(anatomy, travel, this.feet.state, this.ladder);
    this.stabiliser = new Stabiliser(anatomy, travel, this.torso, this.feet.state, sample);
    this.ownView = new OwnView(anatomy, travel, this.torso);
    this.grips = new Grips(anatomy, travel, this.ladder);
    this.flow = new FlowContacts(anatomy, travel, this.animator.state.flow);
    this.pushing = new Pushing(anatomy, travel);
    this.weapon = new Weapon(anatomy, travel, this.torso, this.gait.state);
    this.state = {
      pose: this.pose,
      eye: this.eye,
      sketch: this.sketch,
      handover: this.handover,
      travel,
      elbows: this.elbows,
      knees: this.knees,
      ladder: this.ladder.state,
      gait: this.gait.state,
      feet: this.feet.state,
      animator: this.animator.state,
      layers: this.layers.state,
      footing: this.footing.state,
      targets: this.targets.state,
      ragdoll: this.ragdoll.state,
      torso: this.torso.state,
      legs: this.legs.state,
      stabiliser: this.stabiliser.state,
      ownView: this.ownView.state,
      grips: this.grips.state,
      flow: this.flow.state,
      pushing: this.pushing.state,
      weapon: this.weapon.state,
    };
    initialState ??= copyState(this.state);
  }

  /** Forgets all motion and poses the body where the actor now is. Adds no events. */
  reset(): void {
    // A game may put the capsule where the ragdoll lies, before that gets up.
    const lying = this.ragdoll.isNear && copyState(this.ragdoll.state);
    restoreState(this.state, initialState as Body['state']);
    if (lying) restoreState(this.ragdoll.state, lying);
    trackTravel(this.travel, this.anatomy, this.weapon.followGun());
    // The motor has yet to find the ground. The body stands, and the next tick measures its travel afresh.
    if (this.travel.animation === 'air') this.travel.animation = 'ground';
    this.poseAll(false);
    this.finish(1, false);
    restoreState(this.travel, createTravel());
  }

  /** Goes on from wherever the actor has been put, as after a rollback. A short way is not seen as travel. */
  resume(): void {
    const { travel } = this;
    const { motor, move, eye, tuning } = this.anatomy.actor;
    if (this.sketch.isOn) return;
    if (travel.fresh || travel.position.distanceTo(motor.state.position) > tuning.height) this.reset();
    travel.position.copy(motor.state.position);
    travel.yaw = move.yaw;
    travel.eyeLag = eye.stairs.lag;
  }

  update(): void {
    const { sketch, travel, actor } = this;
    const sketches = this.maySketch && canSketch(actor);
    if (sketch.isOn && sketches) {
      if (!coast(sketch, actor)) return;
      this.refresh();
    } else if (sketch.isOn) this.endSketch();
    else {
      trackTravel(travel, this.anatomy, this.weapon.followGun());
      this.poseAll(false);
      this.finish(1, false);
      if (sketches && !travel.fresh && this.ragdoll.state.parts.length === 0) this.beginSketch();
    }
    this.weapon.showShot(this.pose.weapon);
    travel.fresh = false;
  }

  /** Brings a sketched pose up to the last tick. */
  refresh(): void {
    const { ticks } = this.sketch;
    if (ticks === 0) return;
    guessTravel(this.travel, this.anatomy.actor, this.weapon.followGun(), ticks);
    this.poseSketch(ticks);
    this.finish(ticks, false);
  }

  /** After the full pose of the same tick. */
  private beginSketch(): void {
    const { sketch, travel, anatomy } = this;
    sketch.isOn = true;
    sketch.phase = this.gait.state.phase;
    travel.lastAnimation = travel.animation;
    steadyTravel(travel, anatomy.actor);
    this.legs.state.drop.value = this.legs.state.drop.speed = 0;
    this.poseSketch(1);
    this.finish(0, true);
  }

  private endSketch(): void {
    const { sketch, travel, anatomy, gait, state } = this;
    const { actor } = this;
    const { animation } = travel;
    const ticks = sketch.ticks + 1;
    guessTravel(travel, actor, this.weapon.followGun(), ticks);
    // The move that ends the sketch may be one that it cannot play.
    if (!canSketch(actor)) travel.animation = animation;
    const { phase } = sketch;
    sketch.phase = (phase + sketch.cadence * TICK) % 1;
    this.poseSketch(ticks);
    this.finish(ticks, false);

    sketch.isOn = false;
    gait.state.phase = phase;
    for (const part of UNSKETCHED) restoreState(state[part], (initialState as Body['state'])[part]);
    steadyTravel(travel, actor);
    trackTravel(travel, anatomy, this.weapon.followGun());
    travel.fresh = true;
    this.poseAll(true);
    this.finish(0, true);
  }

  /** The clips and the look, so many ticks after the last pose. It casts no ray. */
  private poseSketch(ticks: number): void {
    const { sketch, gait, animator, pose, travel } = this;
    const { skeleton } = this.anatomy;
    this.placeSkeleton();
    gait.update(ticks);
    gait.state.phase = sketch.phase;
    sketch.cadence = gait.striding && travel.animation === 'ground' ? gait.cadence : 0;
    sketch.ticks = 0;
    if (ticks > 1) animator.skip(ticks - 1);
    animator.update(pose, this.legs.state.drop);
    this.layers.update(pose, this.ragdoll.state);
    const raised = this.weapon.yieldArms(this.layers.state.upper);
    skeleton.poseTorso();
    this.torso.sketch(raised, ticks);
    this.legs.sketch(ticks);
    animator.holdWeapon(raised);
    skeleton.poseJoints(Joint.leftShoulder, Joint.rightHand);
    this.weapon.sketch(pose.weapon);
  }

  /** Writes the skeleton to the pose, so many ticks after the last. If it `takesOver`, it starts from that pose. */
  private finish(ticks: number, takesOver: boolean): void {
    const { handover, pose, anatomy } = this;
    if (takesOver) beginHandover(handover, pose, anatomy.skeleton);
    handover.ticksLeft = Math.max(0, handover.ticksLeft - ticks);
    if (handover.ticksLeft > 0) applyHandover(handover, anatomy.skeleton);
    if (pose.weapon.out > 0 && (handover.ticksLeft > 0 || this.sketch.isOn)) putGunInHand(pose.weapon, anatomy);
    this.curlFingers(Math.min(1, ticks * CURL_SMOOTHING));
    anatomy.skeleton.writeTo(pose);
  }

  /** After a sketch, it `joins` a gait that is under way. */
  private poseAll(joins: boolean): void {
    const { anatomy, travel, animator, pose } = this;
    const { skeleton } = anatomy;
    this.placeSkeleton();
    this.ladder.update();
    this.pushing.update();
    this.gait.update();
    this.feet.update(pose, joins);
    animator.update(pose, this.legs.state.drop);
    if (travel.animation === 'ground' && travel.lastAnimation !== 'ground')
      this.stabiliser.land(animator.state.landing.impact);

    const isDown = this.ragdoll.prepare();
    this.layers.update(pose, this.ragdoll.state);
    const { whole, upper } = this.layers.state;
    const raised = this.weapon.yieldArms(upper);
    skeleton.poseTorso();
    this.torso.update(raised, animator.state.stroke.value, animator.state.landing.floored);
    this.pushing.lean();
    this.targets.turnHead();
    this.grips.followLedge();
    this.flow.update();
    this.legs.lowerHips();
    if (whole > 0) this.footing.placeHips(this.legs.state.drop.value, whole);
    this.ownView.pullUp();
    this.stabiliser.update(this.eye, whole, this.flow);
    this.ownView.clearView(this.eye);
    this.legs.solve();
    this.flow.placeFeet();
    if (whole > 0) this.footing.placeLegs(whole);

    animator.holdWeapon(raised);
    skeleton.poseJoints(Joint.leftShoulder, Joint.rightHand);
    this.grips.placeHands(raised);
    this.ownView.placeHands(this.eye, Math.max(raised, upper));
    this.flow.placeHand();
    this.grips.touchGround(animator.state.landing.floored * (1 - raised) * (1 - upper));
    this.pushing.placeHands(Math.max(raised, upper));
    this.weapon.update(pose.weapon, this.eye);
    const reaches = this.targets.placeHands();
    for (let side = 0; side < 2; side++) {
      limitSwivel(this.elbows[side], anatomy.arms[side], anatomy, travel.fresh);
      limitSwivel(this.knees[side], anatomy.legs[side], anatomy, travel.fresh);
    }
    if (isDown) this.ragdoll.update(this.eye);
    if (reaches || isDown) putGunInHand(pose.weapon, anatomy);
  }

  private placeSkeleton(): void {
    const { anatomy, travel } = this;
    const { skeleton, actor } = anatomy;
    skeleton.size = actor.tuning.height;
    anatomy.scale = actor.tuning.height / USUAL_HEIGHT;
    skeleton.origin.copy(actor.motor.state.position).y += travel.lag;
    setAxisAngle(skeleton.heading, UP, travel.heading);
    if (!travel.up.equals(UP))
      skeleton.heading.premultiply(tilt.setFromUnitVectors(UP, up.copy(travel.up).normalize()));
  }

  private curlFingers(share: number): void {
    const { pose, travel } = this;
    const { ledge } = this.grips.state;
    const ladder = this.ladder.state.weight;
    const { out, raised } = this.weapon.state;
    const running = Math.min(1, travel.speed / RUNNING_SPEED);
    const free = travel.animation === 'swim' ? CURL.swimming : mix(CURL.easy, CURL.running, running);
    const flat = Math.max(ledge.value, this.ownView.state.reaching.value, this.pushing.state.weight.value);
    const holding = mix(mix(free, CURL.ledge, flat), CURL.rung, ladder.value);
    const left = travel.animation === 'vault' ? CURL.swimming : holding;
    const supports = this.anatomy.held.isTwoHanded ? raised.value : 0;
    pose.leftCurl += (mix(left, CURL.foregrip, supports) - pose.leftCurl) * share;
    pose.rightCurl += (mix(holding, CURL.grip, out.value) - pose.rightCurl) * share;
  }
}
