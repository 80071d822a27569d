import type { Box3 } from 'three';
import { Broadphase } from '../collision/broadphase.ts';
import { Region } from '../collision/region.ts';
import { sortStart } from '../lists.ts';
import type { Prop } from './prop.ts';

/** How far a prop may move, in metres, before it is filed anew. */
const LEEWAY = 0.3;

const region = new Region();

/** The solver takes a prop's neighbours in this order. */
function alongX(first: Prop, second: Prop): number {
  return first.filedX - second.filedX || first.id - second.id;
}

/** Finds the props whose `swept` boxes met a box when they were last filed. */
export class Neighbours {
  readonly found: Prop[] = [];
  private readonly props = new Broadphase<Prop>(LEEWAY);

  file(prop: Prop): void {
    prop.filedX = prop.swept.min.x;
    this.props.set(prop, prop.swept);
  }

  delete(prop: Prop): void {
    this.props.delete(prop);
  }

  /** Fills `found`, and returns how many there are. */
  near(box: Box3): number {
    const count = this.props.find(region.setBox(box), this.found);
    sortStart(this.found, count, alongX);
    return count;
  }
}
