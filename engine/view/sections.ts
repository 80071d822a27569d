import type { Object3D } from 'three';
import type { Section } from '../world/section.ts';
import type { Solid } from '../world/solid.ts';
import type { World, WorldListener } from '../world/world.ts';
import { type Canvas, PlainPieces } from './pieces.ts';
import { Supplies } from './supplies.ts';
import { placeSolid } from './timeline.ts';

/** What is drawn for one section of the world. */
export interface SectionDrawing {
  /** Called in every frame, with the view's `fraction`. */
  place(fraction: number): void;
  /** Called when one piece is removed or put back. Without it, the section is disposed of and drawn anew. */
  setPresent?(solid: Solid, isPresent: boolean): void;
  /** Called when the view is done with the section. */
  dispose(): void;
}

type Draw = (section: Section) => SectionDrawing | null | undefined;

/** Keeps a drawing for each of a world's sections. Changes wait for the frame, so a rollback that undoes one is free. */
export class Sections implements WorldListener {
  private readonly world: World;
  private readonly draw: Draw;
  private readonly canvas: Canvas;
  private readonly plain = new Map<Section, PlainPieces>();
  private readonly makers = new Map<Section, SectionDrawing>();
  private readonly unfinished = new Set<PlainPieces>();
  /** What has come or gone since the last frame. A second change undoes the first. */
  private readonly changedSections = new Map<Section, boolean>();
  private readonly changedPieces = new Map<Solid, Section>();

  constructor(world: World, parent: Object3D, draw: Draw) {
    this.world = world;
    this.draw = draw;
    this.canvas = { parent, supplies: new Supplies(), live: new Map() };
    for (const section of world.sections) this.section(section, true);
    world.listeners.add(this);
  }

  section(section: Section, isPresent: boolean): void {
    if (!this.changedSections.delete(section)) this.changedSections.set(section, isPresent);
  }

  piece(section: Section, solid: Solid): void {
    if (!this.changedPieces.delete(solid)) this.changedPieces.set(solid, section);
  }

  /** `taken` holds the ids of the pickups that are not shown. */
  show(fraction: number, taken: ReadonlySet<number> | undefined): void {
    for (const [solid, section] of this.changedPieces) {
      const drawing = this.plain.get(section) ?? this.makers.get(section);
      if (drawing?.setPresent) drawing.setPresent(solid, !section.removed.has(solid.id - section.id));
      else if (drawing && !this.changedSections.has(section)) this.changedSections.set(section, true);
    }
    this.changedPieces.clear();
    const [oldest] = this.unfinished;
    if (oldest?.drawSome()) this.unfinished.delete(oldest);
    for (const [section, isPresent] of this.changedSections) {
      this.changedSections.delete(section);
      this.erase(section);
      if (isPresent) this.begin(section);
    }
    for (const drawing of this.makers.values()) drawing.place(fraction);
    for (const [solid, object] of this.canvas.live) {
      placeSolid(solid, fraction, object);
      if (solid.piece.role === 'pickup') object.visible = !taken?.has(solid.id);
    }
  }

  dispose(): void {
    this.world.listeners.delete(this);
    for (const section of [...this.plain.keys(), ...this.makers.keys()].reverse()) this.erase(section);
    this.changedSections.clear();
    this.changedPieces.clear();
  }

  private begin(section: Section): void {
    const own = this.draw(section);
    if (own) this.makers.set(section, own);
    if (own !== undefined) return;
    const pieces = new PlainPieces(section, this.canvas);
    this.plain.set(section, pieces);
    let isDone = pieces.drawSome();
    // The simulation's own level is whole from the first frame.
    while (!isDone && section.id === 0) isDone = pieces.drawSome();
    if (!isDone) this.unfinished.add(pieces);
  }

  private erase(section: Section): void {
    const pieces = this.plain.get(section);
    if (pieces) this.unfinished.delete(pieces);
    (pieces ?? this.makers.get(section))?.dispose();
    this.plain.delete(section);
    this.makers.delete(section);
  }
}
