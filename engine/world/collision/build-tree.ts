/** Triangles, with the solid that each belongs to. */
export interface Soup {
  vertices: Float32Array | Float64Array;
  indices: Uint32Array;
  owners: Uint32Array | null;
}

/**
 * A bounding-box tree, its nodes in depth-first order: a node's first child follows it, and it names the node after
 * all of its descendants. So a walk needs no stack. Both arrays view the same memory, two nodes to a cache line.
 */
export interface Tree extends Soup {
  /** From a node's start: the low and high corners of its box. */
  boxes: Float32Array;
  links: Uint32Array;
  /** Where the nodes end. */
  end: number;
}

/** Numbers that a node takes. Nodes are named by where they start. */
export const NODE = 8;
/** Offsets in `links`: the node after its descendants, and its first triangle. A leaf's end where the next node's begin. */
export const SKIP = 6;
export const FIRST = 7;

/** Work that yields now and then, so that a window can stay responsive during it. */
export type Job<Result> = Generator<void, Result, void>;

const LEAF_SIZE = 6;
/** Below this depth nodes are halved by count, which bounds the work on any arrangement of triangles. */
const SPATIAL_DEPTH = 48;
/** Boxes grow by this share of their coordinates, so that rounding to single precision loses no triangle. */
const ROUNDING = 1 / (1 << 22);
/** Triangles handled between yields: a few milliseconds of work. */
export const BATCH = 200_000;

/** Each triangle's centre and index. They are moved together, so that splitting reads memory in order. */
interface Sorting {
  centres: Float32Array;
  order: Uint32Array;
}

function findCentres({ vertices, indices }: Soup, { centres, order }: Sorting, first: number, end: number): void {
  for (let triangle = first; triangle < end; triangle++) {
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    for (let axis = 0; axis < 3; axis++) {
      centres[triangle * 3 + axis] = (vertices[a + axis] + vertices[b + axis] + vertices[c + axis]) / 3;
    }
    order[triangle] = triangle;
  }
}

/** Parts a range at the middle of its longest side, and returns where the second part begins. */
function split({ centres, order }: Sorting, first: number, end: number): number {
  // A sample finds the middle nearly as well as all of them would.
  const step = 1 + ((end - first) >> 6);
  let longest = 0;
  let axis = 0;
  let middle = 0;
  for (let candidate = 0; candidate < 3; candidate++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = first; i < end; i += step) {
      const value = centres[i * 3 + candidate];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (!(high - low > longest)) continue;
    longest = high - low;
    axis = candidate;
    middle = (low + high) / 2;
  }
  let boundary = first;
  for (let i = first; i < end; i++) {
    if (!(centres[i * 3 + axis] < middle)) continue;
    for (let k = 0; k < 3; k++) {
      const centre = centres[i * 3 + k];
      centres[i * 3 + k] = centres[boundary * 3 + k];
      centres[boundary * 3 + k] = centre;
    }
    const triangle = order[i];
    order[i] = order[boundary];
    order[boundary++] = triangle;
  }
  return boundary;
}

/** Returns each node's first triangle. A node is a leaf unless the next one begins at the same triangle. */
function* divide(sorting: Sorting): Job<Uint32Array> {
  const firsts: number[] = [];
  const pending = sorting.order.length > 0 ? [0, sorting.order.length, 0] : [];
  for (let work = 0; pending.length > 0; ) {
    const depth = pending.pop() as number;
    const end = pending.pop() as number;
    const first = pending.pop() as number;
    firsts.push(first);
    if (end - first <= LEAF_SIZE) continue;
    let boundary = depth < SPATIAL_DEPTH ? split(sorting, first, end) : first;
    if (boundary === first || boundary === end) boundary = (first + end) >>> 1;
    pending.push(boundary, end, depth + 1, first, boundary, depth + 1);
    work += end - first;
    if (work < BATCH) continue;
    work = 0;
    yield;
  }
  firsts.push(sorting.order.length);
  return Uint32Array.from(firsts);
}

function fitLeaf(tree: Tree, node: number, soup: Soup, order: Uint32Array): void {
  const { boxes, links, vertices, indices, owners } = tree;
  const first = links[node + FIRST];
  const end = links[node + NODE + FIRST];
  for (let triangle = first; triangle < end; triangle++) {
    if (owners && soup.owners) owners[triangle] = soup.owners[order[triangle]];
    for (let corner = 0; corner < 3; corner++)
      indices[triangle * 3 + corner] = soup.indices[order[triangle] * 3 + corner];
  }
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let corner = first * 3; corner < end * 3; corner++) {
      const value = vertices[indices[corner] * 3 + axis];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    boxes[node + axis] = low * (low > 0 ? 1 - ROUNDING : 1 + ROUNDING);
    boxes[node + axis + 3] = high * (high > 0 ? 1 + ROUNDING : 1 - ROUNDING);
  }
  links[node + SKIP] = node + NODE;
}

function fitBranch({ boxes, links }: Tree, node: number): void {
  const left = node + NODE;
  const right = links[left + SKIP];
  for (let axis = 0; axis < 3; axis++) {
    boxes[node + axis] = Math.min(boxes[left + axis], boxes[right + axis]);
    boxes[node + axis + 3] = Math.max(boxes[left + axis + 3], boxes[right + axis + 3]);
  }
  links[node + SKIP] = links[right + SKIP];
}

export function* buildTree(soup: Soup): Job<Tree> {
  const count = Math.floor(soup.indices.length / 3);
  const sorting = { centres: new Float32Array(count * 3), order: new Uint32Array(count) };
  for (let first = 0; first < count; first += BATCH) {
    findCentres(soup, sorting, first, Math.min(count, first + BATCH));
    yield;
  }
  const firsts = yield* divide(sorting);
  const boxes = new Float32Array(firsts.length * NODE);
  const tree: Tree = {
    vertices: soup.vertices,
    indices: new Uint32Array(count * 3),
    owners: soup.owners && new Uint32Array(count),
    boxes,
    links: new Uint32Array(boxes.buffer),
    end: (firsts.length - 1) * NODE,
  };
  tree.links[tree.end + FIRST] = count;
  for (let index = firsts.length - 2; index >= 0; index--) {
    tree.links[index * NODE + FIRST] = firsts[index];
    if (firsts[index + 1] === firsts[index]) fitBranch(tree, index * NODE);
    else fitLeaf(tree, index * NODE, soup, sorting.order);
    if (index % (BATCH / 10) === 0) yield;
  }
  return tree;
}

/** Does a job without pausing. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
