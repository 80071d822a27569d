import { TICKS_PER_SECOND, type Triple } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { flightTime, GRASP, jumpSpeed, type Passage, type Technique } from './crossing.ts';
import { distance, heading, levelDistance, moved } from './points.ts';
import type { Stage } from './stage.ts';

/** A passage that the geometry suggests. It is a link once playing it has worked. */
export interface Link extends Passage {
  from: Triple;
  /** Techniques that are still to be tried. */
  untried: Technique[];
  /** How long it took. Null until it has worked. */
  seconds: number | null;
  /** Where it came to rest. */
  end: Triple;
  /** With a deck: the gap at its narrowest, in metres. */
  gap?: number;
}

/** A link must also work from this far to the side, in metres, since nobody stands exactly on its start. */
const SLOPPY = 0.06;
/** A deck is tried for when the gap is within this of its narrowest, in metres, this many ticks ahead. */
const NEARLY = 1;
const LEAD = 30;
/** Ticks between looks at a deck, and the most trials and ticks that are spent on finding the moment. */
export const GLANCE = 10;
const MOST_TRIALS = 8;
const MARGIN = 4;
export const LONGEST_WAIT = 120 * TICKS_PER_SECOND;

export function createLink(from: Triple, to: Triple, untried: Technique[], more: Partial<Link> = {}): Link {
  return { from, to, end: to, untried, technique: 'walk', runUp: 0, ends: 'on', seconds: null, ...more };
}

/** The widest gap that might be crossed to a place so much higher. Negative if it is too high. */
export function reachOf(tuning: Tuning, rise: number): number {
  const lift = rise - (tuning.ledges ? GRASP * tuning.height : tuning.stepUp);
  const seconds = flightTime(tuning.gravity, jumpSpeed(tuning), lift);
  return seconds >= 0 ? seconds * Math.max(tuning.sprintSpeed, tuning.walkSpeed) + 3 * tuning.radius : -1;
}

/** The techniques that are worth a trial, the gentlest first. */
export function techniquesFor(tuning: Tuning, gap: number, rise: number): Technique[] {
  const { radius, height, stepUp, jump, crouch } = tuning;
  const isNear = gap < 5 * radius;
  const techniques: Technique[] = [];
  if ((isNear && rise <= height) || (Math.abs(rise) <= stepUp && gap < 10 * radius) || !jump) techniques.push('walk');
  if (jump) techniques.push('hop');
  if (!isNear || !jump) techniques.push('leap');
  if (crouch && isNear && rise <= stepUp) techniques.push('crawl');
  return techniques;
}

/** Where a link starts at a tick. */
export function startOf({ decks }: Stage, { from, fromDeck }: Link, tick: number): Triple {
  return decks.get(fromDeck ?? -1)?.topAt(tick) ?? from;
}

export function gapAt(stage: Stage, link: Link, tick: number): number {
  const [leaves, boards] = [stage.decks.get(link.fromDeck ?? -1), stage.decks.get(link.toDeck ?? -1)];
  const end = boards?.rimAt(tick, startOf(stage, link, tick)) ?? link.to;
  return distance(leaves?.rimAt(tick, end) ?? link.from, end);
}

/** Whether a link to or from a deck is worth a trial at a tick. */
export function isDue(stage: Stage, link: Link, tick: number): boolean {
  return gapAt(stage, link, tick + LEAD) <= (link.gap ?? 0) + NEARLY;
}

/** A second trial a little later leaves a margin, should the first work only just. */
export function playAt(stage: Stage, link: Link, start: Triple, tick: number): ReturnType<Stage['play']> {
  const later = tick + MARGIN;
  return stage.play(link, start, tick) && stage.play(link, startOf(stage, link, later), later, true);
}

/** Ticks in which the decks of a link all go round a few times. */
export function patienceFor({ decks }: Stage, { fromDeck, toDeck }: Link): number {
  const periods = [fromDeck, toDeck].map((id) => decks.get(id ?? -1)?.period ?? 0);
  return Math.max(LONGEST_WAIT / 8, 3 * Math.max(...periods));
}

function playWithDeck(stage: Stage, link: Link): ReturnType<Stage['play']> {
  const decks = [link.fromDeck, link.toDeck].flatMap((id) => stage.decks.get(id ?? -1) ?? []);
  const first = Math.max(...decks.map(({ stops }) => stops[0])) + GLANCE;
  const ticks = decks.length > 1 ? LONGEST_WAIT : decks[0].period;
  for (let tick = first, trials = 0; tick < first + ticks && trials < MOST_TRIALS; tick += GLANCE) {
    if (!isDue(stage, link, tick)) continue;
    trials++;
    const played = playAt(stage, link, startOf(stage, link, tick), tick);
    if (played) return { ...played, ticks: played.ticks + decks[0].period / 2 };
    tick += GLANCE;
  }
  return null;
}

function playTwice(stage: Stage, link: Link): ReturnType<Stage['play']> {
  const [x, , z] = heading(link.from, link.via ?? link.to);
  const first = stage.play(link, moved(link.from, [z, 0, -x], SLOPPY));
  // Only third person has the automatic jump, and a link must work in both views.
  const second = first && stage.play(link, moved(link.from, [-z, 0, x], SLOPPY), 0, true);
  return second && levelDistance(first.end, second.end) < 3 ? second : null;
}

/** Whether a link works. The first time, it is played to find out. */
export function works(stage: Stage, link: Link): boolean {
  for (const technique of link.untried.splice(0)) {
    link.technique = technique;
    const played = link.gap === undefined ? playTwice(stage, link) : playWithDeck(stage, link);
    if (!played) continue;
    link.seconds = played.ticks / TICKS_PER_SECOND;
    if (link.ends === 'anywhere') link.end = played.end;
    break;
  }
  return link.seconds !== null;
}
