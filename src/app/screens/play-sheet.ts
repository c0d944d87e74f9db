import { customElement } from 'lit/decorators.js';
import { Sheet } from '../kit/sheet.ts';
import { msg } from '../text.ts';
import { loadListingsWithSaves } from './listings.ts';

/** Lists every game's modes. */
@customElement('play-sheet')
export class PlaySheet extends Sheet {
  readonly heading = msg('Play', { id: 'play-sheet', desc: 'The heading over the list of games and modes.' });
  protected override readonly data = this.load(async () => {
    const { listed } = await loadListingsWithSaves(this.app);
    const [first, ...others] = await Promise.all(
      listed.map(({ listing, saves }) => listing.loadModeList(saves)),
    );
    const featured = listed.map(({ listing, saves }) => listing.renderFeaturedMode?.(saves));
    // The default game has the most modes, and would push the others out of sight.
    return [...featured, ...others, first];
  });

  protected override render(): unknown {
    return this.data.value;
  }
}
