interface TileColours {
  /** The face, from its lit top to its bottom. */
  readonly light: string;
  readonly fill: string;
  /** The tile's side, seen below it. */
  readonly side: string;
}

export type TileKind = 'plain' | 'laid' | 'last';

export interface Palette {
  readonly tiles: Readonly<Record<TileKind, TileColours>>;
  /** Drawn round each tile where its face alone would not have 3:1 contrast with the board. */
  readonly outline?: string;
  /** Light falls across the face in bands, as on brushed metal. */
  readonly brushed?: boolean;
  readonly letter: string;
  /** A played blank's letter. */
  readonly blank: string;
  /** By layout character: the colours of the space and of its label. */
  readonly spaces: Readonly<Record<string, readonly [fill: string, ink: string]>>;
  /** The cursor, and where a dragged tile would land. */
  readonly guide: string;
}

const dark: Palette = {
  tiles: {
    plain: { light: '#fdf3dc', fill: '#f3e3bf', side: '#b39c6c' },
    laid: { light: '#ffd677', fill: '#ffc247', side: '#b9821a' },
    last: { light: '#d3fbef', fill: '#a6efda', side: '#45a78e' },
  },
  letter: '#1b1e2e',
  blank: '#9c1c2b',
  spaces: {
    _: ['#272b42', '#ffffff'],
    d: ['#24476b', '#cfe4ff'],
    t: ['#2c62bd', '#ffffff'],
    q: ['#13766c', '#ffffff'],
    F: ['#2e7a2c', '#ffffff'],
    D: ['#65364d', '#ffd9e0'],
    T: ['#b23a49', '#ffffff'],
    Q: ['#7c45c4', '#ffffff'],
    m: ['#65364d', '#ffc247'],
    x: ['#0b0c14', '#3b4060'],
  },
  guide: '#ffc247',
};

export const PALETTES = {
  dark,
  light: {
    ...dark,
    tiles: {
      ...dark.tiles,
      plain: { light: '#fff2d2', fill: '#f8e3b2', side: '#b58f45' },
      laid: { light: '#ffc653', fill: '#ffb224', side: '#a86f00' },
    },
    blank: '#861523',
    outline: '#7a5c22',
    spaces: {
      _: ['#faf7f0', '#1b1e2e'],
      d: ['#c5def7', '#17457f'],
      t: ['#2f6bd0', '#ffffff'],
      q: ['#13766c', '#ffffff'],
      F: ['#2e7a2c', '#ffffff'],
      D: ['#f8ccd0', '#8f2233'],
      T: ['#c93a4a', '#ffffff'],
      Q: ['#7c45c4', '#ffffff'],
      m: ['#f8ccd0', '#8f2233'],
      x: ['#6f6a5e', '#a9a291'],
    },
    guide: '#1b1e2e',
  },
  'high-contrast': {
    tiles: {
      plain: { light: '#ffffff', fill: '#ffffff', side: '#ffffff' },
      laid: { light: '#ffe600', fill: '#ffe600', side: '#ffe600' },
      last: { light: '#6dffc4', fill: '#6dffc4', side: '#6dffc4' },
    },
    letter: '#000000',
    blank: '#9a0016',
    spaces: {
      _: ['#303030', '#ffffff'],
      d: ['#003a70', '#ffffff'],
      t: ['#0050e0', '#ffffff'],
      q: ['#00625a', '#ffffff'],
      F: ['#1c6400', '#ffffff'],
      D: ['#6b0038', '#ffffff'],
      T: ['#b80018', '#ffffff'],
      Q: ['#7100c7', '#ffffff'],
      m: ['#6b0038', '#ffe600'],
      x: ['#000000', '#9a9a9a'],
    },
    guide: '#ffe600',
  },
  metal: {
    ...dark,
    tiles: {
      plain: { light: '#ffffff', fill: '#c2c8d2', side: '#757d8b' },
      laid: { light: '#fff3b8', fill: '#e0b03c', side: '#96690f' },
      last: { light: '#e6fff6', fill: '#8fd6c0', side: '#38806e' },
    },
    brushed: true,
    blank: '#7d1220',
    spaces: { ...dark.spaces, _: ['#2b3037', '#ffffff'], x: ['#08090b', '#454c56'] },
    guide: '#e0b03c',
  },
} satisfies Record<string, Palette>;
