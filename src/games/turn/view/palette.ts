export interface FaceColours {
  /** The body, from its lit top to its bottom. */
  readonly light: string;
  readonly fill: string;
  /** The tile's side, seen below it. */
  readonly side: string;
  /** The outline, which keeps 3:1 contrast with the well. */
  readonly edge: string;
}

export interface Palette {
  readonly faces: readonly FaceColours[];
  /** How light falls on a tile: its shades, evenly spaced along a line. */
  readonly lighting: {
    line: [x: number, y: number, endX: number, endY: number];
    shades: (keyof FaceColours)[];
  };
  readonly mark: string;
  /** Behind the small tile that shows what a turn would give. */
  readonly badge: string;
  /** Stands out from the well, for what has no face's colour. */
  readonly ink: string;
  readonly text: string;
  readonly textOutline: string;
  readonly multiplier: string;
}

const FACES = [
  { light: '#ffd677', fill: '#ffc247', side: '#b9821a', deep: '#8f6100' },
  { light: '#ff8d88', fill: '#ff6b6b', side: '#bb3f47', deep: '#b82e39' },
  { light: '#69a8ff', fill: '#3d8bff', side: '#235abb', deep: '#1a54b8' },
  { light: '#8cefd5', fill: '#5fe0c0', side: '#2a9a80', deep: '#0b7661' },
  { light: '#d0a6ff', fill: '#b980ff', side: '#7c49bf', deep: '#7136bd' },
  { light: '#ffffff', fill: '#e3e7f3', side: '#8f96ad', deep: '#555c75' },
];

/** Gold, copper, blued steel, verdigris, titanium and silver. */
const METALS = [
  { light: '#fff3b8', fill: '#e0b03c', side: '#96690f' },
  { light: '#ffd0bd', fill: '#dd7558', side: '#93392a' },
  { light: '#c4dcff', fill: '#5488dc', side: '#2a4f99' },
  { light: '#e6fff6', fill: '#7ccbb3', side: '#38806e' },
  { light: '#ecd9ff', fill: '#a67fd6', side: '#64429a' },
  { light: '#ffffff', fill: '#c2c8d2', side: '#757d8b' },
];

const dark: Palette = {
  faces: FACES.map((face) => ({ ...face, edge: face.fill })),
  lighting: { line: [0, -44, 0, 20], shades: ['light', 'fill'] },
  mark: '#12141fc4',
  badge: '#12141f',
  ink: '#e3e7f3',
  text: '#ffffff',
  textOutline: '#12141f',
  multiplier: '#ffc247',
};

export const PALETTES = {
  dark,
  light: {
    ...dark,
    badge: '#ffffff',
    ink: '#333855',
    faces: FACES.map((face) => ({ ...face, side: face.deep, edge: face.deep })),
  },
  'high-contrast': {
    ...dark,
    mark: '#000000',
    faces: ['#ffe600', '#ff6161', '#52a3ff', '#ffffff', '#e08aff', '#00f078'].map((fill) => ({
      light: fill,
      fill,
      side: '#000000',
      edge: fill,
    })),
  },
  metal: {
    ...dark,
    lighting: {
      line: [-34, -44, 34, 44],
      shades: ['side', 'fill', 'light', 'fill', 'side', 'fill', 'light'],
    },
    faces: METALS.map((face) => ({ ...face, edge: face.fill })),
  },
} satisfies Record<string, Palette>;
