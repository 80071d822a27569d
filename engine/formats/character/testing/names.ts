/** Each convention's names for: the column from hips to head, an arm, a leg, and a finger's bone. */
const CONVENTIONS = {
  Mixamo: {
    column: 'Hips Spine Spine1 Spine2 Neck Head',
    limbs: 'Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase',
    sided: (part, side) => `${side}${part}`,
    finger: (finger, bone) => `Hand${finger}${bone}`,
    prefix: 'mixamorig:',
  },
  'Mixamo, without its colon': {
    column: 'Hips Spine Spine1 Spine2 Neck Head',
    limbs: 'Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase',
    sided: (part, side) => `${side}${part}`,
    finger: (finger, bone) => `Hand${finger}${bone}`,
    prefix: 'mixamorig9',
  },
  Unreal: {
    column: 'pelvis spine_01 spine_02 spine_03 neck_01 head',
    limbs: 'clavicle upperarm lowerarm hand thigh calf foot ball',
    sided: (part, side) => `${part}_${side[0].toLowerCase()}`,
    finger: (finger, bone) => `${finger.toLowerCase()}_0${bone}`,
    prefix: '',
  },
  Rigify: {
    column: 'spine spine.001 spine.002 spine.003 spine.004 spine.006',
    limbs: 'shoulder upper_arm forearm hand thigh shin foot toe',
    sided: (part, side) => `${part}.${side[0]}`,
    finger: (finger, bone) => `f_${finger.toLowerCase()}.0${bone}`,
    prefix: 'DEF-',
  },
  VRoid: {
    column: 'C_Hips C_Spine C_Chest C_UpperChest C_Neck C_Head',
    limbs: 'Shoulder UpperArm LowerArm Hand UpperLeg LowerLeg Foot ToeBase',
    sided: (part, side) => `${side[0]}_${part}`,
    finger: (finger, bone) => `${finger}${bone}`,
    prefix: 'J_Bip_',
  },
  'Biped of 3ds Max': {
    column: 'Pelvis Spine Spine1 Spine2 Neck Head',
    limbs: 'Clavicle UpperArm Forearm Hand Thigh Calf Foot Toe0',
    sided: (part, side) => `${side[0]} ${part}`,
    finger: (finger, bone) =>
      `Finger${['Thumb', 'Index', 'Middle', 'Ring', 'Little'].indexOf(finger)}${bone > 1 ? bone - 1 : ''}`,
    prefix: 'Bip01 ',
  },
  Daz: {
    column: 'hip abdomenLower abdomenUpper chestLower neckLower head',
    limbs: 'Collar ShldrBend ForearmBend Hand ThighBend Shin Foot Toe',
    sided: (part, side) => `${side[0].toLowerCase()}${part}`,
    finger: (finger, bone) => `${finger}${bone}`,
    prefix: '',
  },
  'joints for bones': {
    column: 'pelvis spine1 spine2 spine3 neck head',
    limbs: 'collar shoulder elbow wrist hip knee ankle foot',
    sided: (part, side) => `${side.toLowerCase()}_${part}`,
    finger: (finger, bone) => `${finger.toLowerCase()}${bone}`,
    prefix: '',
  },
};

const COLUMN = 'hips spine chest upperChest neck head'.split(' ');
const LIMBS = 'Shoulder UpperArm LowerArm Hand UpperLeg LowerLeg Foot Toes'.split(' ');

/** For each convention, its name for one of the default character's bones. */
export const NAMERS = Object.fromEntries(
  Object.entries(CONVENTIONS).map(([convention, { column, limbs, sided, finger, prefix }]) => [
    convention,
    (name: string) => {
      const [, side, part] = /^(left|right)?(.*)$/.exec(name);
      if (!side) return prefix + column.split(' ')[COLUMN.indexOf(part)];
      const [, digit, bone] = /^(Thumb|Index|Middle|Ring|Little)(.*)$/.exec(part) ?? [];
      const bones = digit === 'Thumb' ? ['Metacarpal', 'Proximal', 'Distal'] : ['Proximal', 'Intermediate', 'Distal'];
      const own = digit ? finger(digit, bones.indexOf(bone) + 1) : (limbs.split(' ')[LIMBS.indexOf(part)] ?? part);
      return prefix + sided(own, side === 'left' ? 'Left' : 'Right');
    },
  ]),
);
