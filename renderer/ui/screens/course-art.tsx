import type { ComponentChildren } from 'preact';
import {
  Bell,
  Block,
  Crate,
  colour,
  Deck,
  Dome,
  Fir,
  Ground,
  Roof,
  Route,
  RunWall,
  Stack,
  Target,
} from '../parts/art-shapes.tsx';

type Scenes = Record<string, ComponentChildren>;

const TOWN: Scenes = {
  'market-day': (
    <>
      <Block x={186} y={56} width={44} />
      <Dome x={208} y={56} size={18} />
      <Block x={44} y={92} width={22} lip="teal" />
      <Block x={112} y={92} width={22} lip="teal" />
      <Block x={-4} y={110} width={360} />
      <path
        d="M90 34l7 11l5-10l7 11l5-10l7 11l5-10l7 11l5-10l7 11l5-10l7 11l5-10l7 11l5-10l7 11l5-10z"
        fill={colour('orange')}
      />
      <Route d="M8 102h14q32-38 64 0h4q32-38 64 0h22" />
    </>
  ),
  aqueduct: (
    <>
      <Ground d="M-9 56h50l130 44h80" />
      <path
        d="M14 140v-44a14 14 0 0 1 28 0v44zm48 0v-30a14 14 0 0 1 28 0v30zm48 0v-16a14 14 0 0 1 28 0v16z"
        fill={colour('clay')}
      />
      <path d="M106 30h3v52h-3zm15 0h3v58h-3zm67 18h3v52h-3zm15 0h3v52h-3z" fill={colour('roof')} />
      <Block x={108} y={34} width={14} height={30} lip="teal" />
      <Block x={190} y={52} width={14} height={32} lip="teal" />
      <Route d="M8 48h34l130 44h58" />
    </>
  ),
  'long-wall': (
    <>
      <RunWall x={58} y={40} width={124} />
      <path d="M58 41v-9h12v9h16v-9h12v9h16v-9h12v9h16v-9h12v9h16v-9h12v9z" fill={colour('roof')} />
      <Block x={-4} y={100} width={66} />
      <Block x={178} y={100} width={66} />
      <Route d="M14 92h26q80-30 158 0h26" />
    </>
  ),
  belfry: (
    <>
      <Block x={168} y={36} width={40} />
      <path d="M178 76V56a10 10 0 0 1 20 0v20z" fill={colour('graphite')} />
      <Bell x={188} y={50} size={20} />
      <Dome x={188} y={36} size={16} />
      <Block x={122} y={60} width={46} lip="teal" />
      <rect x={75} y={90} width={6} height={28} fill={colour('roof')} />
      <Block x={70} y={44} width={16} height={50} />
      <Block x={-4} y={116} width={360} />
      <Route d="M20 108h82l14-16l-24-14l22-18l-22-14q26-16 56 6" />
    </>
  ),
  climb: (
    <>
      <Block x={22} y={108} width={48} lip="teal" />
      <Block x={70} y={84} width={42} lip="teal" />
      <Block x={112} y={60} width={40} lip="teal" />
      <Block x={164} y={36} width={46} lip="teal" />
      <path
        d="M123 64v76m10-76v76m-10-66h10m-10 9h10m-10 9h10m-10 9h10m-10 9h10m-10 9h10"
        stroke={colour('teal')}
        stroke-width="2"
      />
      <path d="M194 36V12l16 6-16 6" fill={colour('gold')} stroke={colour('graphite')} stroke-width="1.5" />
      <Route d="M40 102q18-50 46-24q20-48 44-24q24-54 50-24" />
    </>
  ),
  crossing: (
    <>
      <rect y={108} width={240} height={40} fill={colour('water')} />
      <path d="M60 118h26m18 8h34m14-9h22" stroke={colour('cyan')} stroke-width="2" stroke-linecap="round" />
      <Block x={-4} y={82} width={48} />
      <Block x={198} y={74} width={48} />
      <Deck d="M68 88h38M134 72h38" />
      <Route d="M24 76q32-44 62 3q32-56 66-16q32-42 62 5" />
    </>
  ),
  range: (
    <>
      <Target x={128} y={54} size={21} />
      <Target x={178} y={76} size={14} />
      <Target x={210} y={50} size={11} />
      <Block x={-4} y={110} width={360} />
      <Crate x={30} y={89} />
      <Crate x={52} y={89} />
      <Crate x={41} y={67} />
      <Route d="M6 30l116 23" />
    </>
  ),
};

const MONASTERY: Scenes = {
  'pilgrim-steps': (
    <>
      <Ground d="M-9 52h66v24h58v22h60v20h80" />
      <Fir x={14} y={51} />
      <Fir x={222} y={117} />
      <Route d="M30 44q40-22 50 24h22q28-10 36 22h22q28-10 36 20" />
    </>
  ),
  icefall: (
    <>
      <Ground d="M-9 40h24l84 36v26h36l80 22h40" lip="cyan" />
      <path d="M84 72l3 22l4-19l4 28l4-26z" fill={colour('cyan')} />
      <Fir x={166} y={108} />
      <Fir x={188} y={114} />
      <Route d="M12 32l84 35q30-14 42 26l76 22" />
    </>
  ),
  'prayer-wheels': (
    <>
      <RunWall x={72} y={52} width={96} />
      <Roof x={120} y={52} width={120} />
      <path d="M70 98h100v6H70z" fill={colour('gold')} />
      <Block x={-4} y={106} width={56} />
      <Block x={188} y={106} width={56} />
      <Route d="M12 98h24q84-22 168 0h24" />
    </>
  ),
  'great-bell': (
    <>
      <path d="M140 82V42h5v40zm55 0V42h5v40z" fill={colour('roof')} />
      <Bell x={170} y={42} size={32} />
      <Roof x={170} y={42} width={84} />
      <Ground d="M-9 122h50v-14h36V96h44V82h130" />
      <Fir x={16} y={121} />
      <Route d="M30 114q10-26 32-14q10-24 36-12q12-26 34-14" />
    </>
  ),
};

const FOUNDRY: Scenes = {
  'night-shift': (
    <>
      <Stack x={190} y={40} width={14} />
      <Block x={34} y={92} width={8} />
      <Block x={92} y={92} width={8} />
      <Block x={156} y={104} width={8} />
      <Block x={214} y={104} width={8} />
      <Deck d="M8 90h104M144 102h100" />
      <Crate x={196} y={78} />
      <Route d="M14 80h92q40-34 70 12" />
    </>
  ),
  pour: (
    <>
      <path d="M96 26h48l-8 34h-32z" fill={colour('roof')} />
      <path d="M94 22h52v5H94zm22 38h8v58h-8zM-4 116h250v20H-4z" fill={colour('orange')} />
      <Block x={-4} y={88} width={64} />
      <Block x={180} y={92} width={64} />
      <Route d="M14 80h40q66-22 132 4h34" />
    </>
  ),
  smokestacks: (
    <>
      <Stack x={96} y={30} width={18} />
      <Stack x={200} y={22} width={22} />
      <Block x={-4} y={112} width={80} />
      <Block x={136} y={74} width={50} />
      <path d="M40 112l-8-34h30l-8 34z" fill={colour('dim')} />
      <Route d="M8 104h34q40-110 112-38h24" />
    </>
  ),
  'last-whistle': (
    <>
      <Stack x={208} y={30} width={12} />
      <RunWall x={70} y={56} width={60} />
      <Ground d="M-9 70h20l56 28" />
      <Block x={146} y={100} width={100} />
      <path d="M186 100V58h3v42zm3-42h8v7h8v-7h8v7h-8v7h-8v-7h-8z" fill={colour('ivory')} />
      <Route d="M8 62l56 27q46-14 90 3h26" />
    </>
  ),
};

const SETTINGS = [
  { setting: 'town', scenes: TOWN, skyline: 'M0 130V96l14-2 6-20h30l8 24 70 4 8-14h34l6 12 64-4v34z' },
  { setting: 'monastery', scenes: MONASTERY, skyline: 'M0 130V90l34-34 30 36 26-18 30 26 56-52 40 44 24-14v52z' },
  {
    setting: 'foundry',
    scenes: FOUNDRY,
    skyline: 'M0 130V96h16V50h8v46l24-12v12l24-12v16h76V62h8v38h20l30-16v16h34v30z',
  },
];

/** A picture for a course's card, by its file's name. */
export function CourseArt({ name }: { name: string }) {
  const { setting, scenes, skyline } = SETTINGS.find((each) => Object.hasOwn(each.scenes, name)) ?? SETTINGS[0];
  const scene = Object.hasOwn(scenes, name) ? name : 'climb';
  return (
    <svg
      class={`art ${setting} ${scene}`}
      viewBox="0 0 240 130"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle
        cx={scene === 'crossing' || scene === 'range' ? 88 : 46}
        cy={36}
        r={setting === 'foundry' ? 8 : 15}
        fill="#fff6dc"
        opacity={0.8}
      />
      <path d={skyline} fill={colour('far')} opacity={0.4} />
      {scenes[scene]}
    </svg>
  );
}
