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
  readonly mark: string;
  /** Behind the small tile that shows what a turn would give. */
  readonly badge: string;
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

const INK = { mark: '#12141fc4', text: '#ffffff', textOutline: '#12141f', multiplier: '#ffc247' };

export const PALETTES = {
  dark: { ...INK, badge: '#12141f', faces: FACES.map((face) => ({ ...face, edge: face.fill })) },
  light: {
    ...INK,
    badge: '#ffffff',
    faces: FACES.map((face) => ({ ...face, side: face.deep, edge: face.deep })),
  },
} satisfies Record<string, Palette>;
