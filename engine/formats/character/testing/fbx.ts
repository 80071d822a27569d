import { deflateSync } from 'node:zlib';
import { Euler, Matrix4, Quaternion } from 'three';
import { type Clip, JOINT_NAMES, Joint, PARENTS } from '../../../body/rig.ts';
import { rotationAt } from '../clips/frames.ts';
import { NAMERS } from './names.ts';
import { android } from './studio.ts';

const CENTIMETRES = 180;
const FBX_SECOND = 46_186_158_000;

interface Options {
  clip?: Clip;
  skin?: boolean;
  texture?: string;
  /** Euler angles in degrees that bones are left at, away from their bind pose. */
  turns?: Record<string, number[]>;
}

type Entry = string | [head: string, ...body: Entry[]];

function print(entry: Entry, depth = 0): string {
  const indent = '\t'.repeat(depth);
  if (typeof entry === 'string') return `${indent}${entry}\n`;
  const [head, ...body] = entry;
  return `${indent}${head} {\n${body.map((each) => print(each, depth + 1)).join('')}${indent}}\n`;
}

const list = (name: string, values: ArrayLike<number>): Entry => [
  `${name}: *${values.length}`,
  `a: ${Array.from(values).join(',')}`,
];

/**
 * A text FBX as Mixamo would give it: centimetres, an empty take beside the one called mixamo.com, and two meshes on the
 * same bones, each with a triangle at every joint. It has a camera too, and a texture with the given file name.
 */
export function mixamoFbx({ clip, skin = true, texture, turns = {} }: Options) {
  const [objects, links]: Entry[][] = [[], []];
  let lastId = 1000;
  const add = (kind: string, name: string, type: string, parent: number | null, ...body: Entry[]) => {
    objects.push([`${kind}: ${++lastId}, "${kind}::${name}", "${type}"`, ...body]);
    if (parent !== null) links.push(`C: "OO",${lastId},${parent}`);
    return lastId;
  };
  const rest = android.rig.rest.map((place) => place.clone().multiplyScalar(CENTIMETRES));
  const bones: number[] = [];
  for (const [joint, name] of JOINT_NAMES.entries()) {
    const offset = joint ? rest[joint].clone().sub(rest[PARENTS[joint]]) : rest[joint];
    const place: Entry = [
      'Properties70: ',
      `P: "Lcl Translation", "Lcl Translation", "", "A",${offset.toArray()}`,
      `P: "Lcl Rotation", "Lcl Rotation", "", "A",${turns[name] ?? [0, 0, 0]}`,
    ];
    bones.push(add('Model', NAMERS.Mixamo(name), 'LimbNode', bones[PARENTS[joint]] ?? 0, place));
  }
  links.push(
    `C: "OO",${add('NodeAttribute', '', 'Camera', null, 'TypeFlags: "Camera"')},${add('Model', 'Camera', 'Camera', 0, 'Version: 232')}`,
  );

  for (const name of skin ? ['Body', 'Clothes'] : []) {
    const corners = rest.flatMap(({ x, y, z }, joint) => [
      x,
      joint === Joint.head ? CENTIMETRES : y,
      z,
      x + 2,
      /Foot/.test(JOINT_NAMES[joint]) ? 0 : y,
      z,
      x,
      y,
      z - 2,
    ]);
    const polygons = rest.flatMap((_, joint) => [3 * joint, 3 * joint + 1, ~(3 * joint + 2)]);
    const model = add('Model', name, 'Mesh', 0, 'Version: 232');
    const geometry = add(
      'Geometry',
      name,
      'Mesh',
      model,
      list('Vertices', corners),
      list('PolygonVertexIndex', polygons),
    );
    const deformer = add('Deformer', name, 'Skin', geometry, 'Version: 101');
    for (const [joint, bone] of bones.entries()) {
      const link = list('TransformLink', new Matrix4().makeTranslation(rest[joint]).elements);
      const cluster = add(
        'Deformer',
        '',
        'Cluster',
        deformer,
        list(
          'Indexes',
          [0, 1, 2].map((i) => 3 * joint + i),
        ),
        list('Weights', [1, 1, 1]),
        link,
      );
      links.push(`C: "OO",${bone},${cluster}`);
    }
    const material = add('Material', name, '', model, 'ShadingModel: "phong"');
    if (!texture) continue;
    const map = add('Texture', name, '', null, `FileName: "${texture}"`);
    add('Video', name, 'Clip', map, `RelativeFilename: "${texture}"`);
    links.push(`C: "OP",${map},${material}, "DiffuseColor"`);
  }

  add('AnimationLayer', '', '', add('AnimationStack', 'Take 001', '', null, 'Version: 1'), 'Version: 1');
  if (clip) {
    const layer = add(
      'AnimationLayer',
      '',
      '',
      add('AnimationStack', 'mixamo.com', '', null, 'Version: 1'),
      'Version: 1',
    );
    const frames = [...Array(clip.frames).keys()];
    const times = list(
      'KeyTime',
      frames.map((frame) => Math.round((frame / (clip.frames - 1)) * clip.duration * FBX_SECOND)),
    );
    const animate = (bone: number, kind: string, property: string, valueAt: (frame: number) => number[]) => {
      const node = add('AnimationCurveNode', kind, '', layer, 'Version: 1');
      links.push(`C: "OP",${node},${bone}, "${property}"`);
      for (const [i, axis] of ['X', 'Y', 'Z'].entries()) {
        const curve = add(
          'AnimationCurve',
          '',
          '',
          null,
          times,
          list(
            'KeyValueFloat',
            frames.map((frame) => valueAt(frame)[i]),
          ),
        );
        links.push(`C: "OP",${curve},${node}, "d|${axis}"`);
      }
    };
    animate(bones[0], 'T', 'Lcl Translation', (frame) =>
      [...clip.hips.subarray(frame * 3, frame * 3 + 3)].map((x) => x * CENTIMETRES),
    );
    for (const [joint, bone] of bones.entries()) {
      animate(bone, 'R', 'Lcl Rotation', (frame) => {
        const { x, y, z } = new Euler().setFromQuaternion(rotationAt(clip, frame, joint, new Quaternion()), 'ZYX');
        return [x, y, z].map((angle) => (angle * 180) / Math.PI);
      });
    }
  }
  const sections: Entry[] = [
    '; FBX 7.4.0 project file',
    ['FBXHeaderExtension: ', 'FBXVersion: 7400'],
    ['Objects: ', ...objects],
    ['Connections: ', ...links],
  ];
  return sections.map((section) => print(section)).join('');
}

/** A binary FBX of one record with one packed array, whose stated length need not be true. */
export function binaryFbx(name: string, length: number, values: Float32Array) {
  const words = (...numbers: number[]) => Buffer.from(new Uint32Array(numbers).buffer);
  const packed = deflateSync(values);
  const body = Buffer.concat([
    Buffer.from([name.length]),
    Buffer.from(`${name}f`),
    words(length, 1, packed.length),
    packed,
  ]);
  const header = Buffer.concat([Buffer.from('Kaydara FBX Binary  \0\x1a\0'), words(7400)]);
  return Buffer.concat([header, words(header.length + 12 + body.length, 1, 0), body, Buffer.alloc(176)]);
}
