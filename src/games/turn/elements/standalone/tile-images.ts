import { messageOf, quote } from '../../../../core/error-messages.ts';
import { emit } from '../../../../ui/element.ts';
import { readEntries } from '../../../../ui/json-attribute.ts';
import { imageDrawings } from '../../view/image-art.ts';
import { FACE_SHAPES, type FaceShape } from '../../view/shapes.ts';
import type { Context } from './context.ts';

/** The address of an image for each face that has one. */
export type TurnImages = { readonly [Face in FaceShape['name']]?: string };

/** The limit leaves room for `data:` URLs. */
const IMAGES = { name: 'images', example: '{"up": "cat.svg"}', limit: 2_000_000 };

const FACE_NAMES: string[] = FACE_SHAPES.map(({ name }) => name);

/** The addresses by face. Throws an Error naming what is wrong. */
function readAddresses(input: unknown): (string | undefined)[] {
  const addresses = new Map<string, string>();
  for (const [name, address] of readEntries(input, IMAGES)) {
    if (!FACE_NAMES.includes(name))
      throw new Error(`images has the unknown face ${quote(name)}. Use ${FACE_NAMES.join(', ')}.`);
    if (typeof address !== 'string') throw new Error(`images.${name} must be a URL, not ${quote(address)}.`);
    addresses.set(name, address.trim());
  }
  return FACE_NAMES.map((name) => addresses.get(name) || undefined);
}

function loadImage(address: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    // WebGL may not read an image from another origin otherwise.
    image.crossOrigin = 'anonymous';
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = address;
  });
}

/** Loads the page's own tile art. A face keeps the standard art if it has no image, or if that fails to load. */
export class TileImages {
  loaded: readonly (HTMLImageElement | undefined)[] = [];
  #input: unknown;
  #addresses: (string | undefined)[] = [];

  constructor(private readonly context: Context) {}

  /** Call before each update. A value that is refused leaves the last good images in use. */
  update(input: unknown): void {
    if (Object.is(input, this.#input)) return;
    this.#input = input;
    let error: string | undefined;
    try {
      const addresses = readAddresses(input);
      // A framework may pass an equal object at every render.
      if (addresses.some((address, face) => address !== this.#addresses[face])) void this.#load(addresses);
    } catch (thrown) {
      error = messageOf(thrown);
    }
    this.context.presenter.validate('images', () => error);
  }

  /** They are shown together, so that the board does not change a face at a time. */
  async #load(addresses: (string | undefined)[]): Promise<void> {
    const { board, presenter, refresh } = this.context;
    this.#addresses = addresses;
    const images = await Promise.all(addresses.map((address) => (address ? loadImage(address) : undefined)));
    if (addresses !== this.#addresses) return;
    this.loaded = images;
    presenter.renderer.setCustomFaces(
      (face, palette) => images[face] && imageDrawings(images[face], palette),
    );
    refresh();
    // The player can do nothing about it, so only the page is told.
    for (const [face, address] of addresses.entries()) {
      if (!address || images[face]) continue;
      const message = `images.${FACE_NAMES[face]} could not be loaded from "${address.slice(0, 200)}". Check the address, and that any other origin sends a CORS header.`;
      emit(board, 'turn-error', { message });
    }
  }
}
