// The rack, and the row of buttons below it.

import { html, nothing, type TemplateResult } from 'lit';
import { awaitsAcceptance } from '../../rules/challenge.ts';
import { formatCell } from '../../rules/grid.ts';
import type { View } from '../../rules/state.ts';
import { describeTile, nameOf } from '../../view/descriptions.ts';
import type { PhraseKey, Say } from '../../view/english.ts';
import { type HandTile, isLaid } from '../../view/hand.ts';
import {
  acceptPlay,
  canChallenge,
  isMyTurn,
  openCard,
  revealRack,
  setEndingHidden,
  submit,
} from '../actions.ts';
import type { BoardContext } from '../context.ts';
import { chooseSlot } from '../input.ts';
import { onTouch } from '../pointer.ts';
import { type IconName, icon } from './icons.ts';
import { marking, renderMarked } from './untranslated.ts';

interface Button {
  /** It may come from a `marking` say. */
  label: string;
  press(): void;
  part?: string;
  icon?: IconName;
  isPrimary?: boolean;
  /** It looks disabled, but can still be pressed, for example to hear why there is nothing to play. */
  isDimmed?: boolean;
  isDisabled?: boolean;
  autofocus?: boolean;
}

export function renderButton(button: Button): TemplateResult {
  return html`<button
    type="button"
    class="control ${button.isPrimary ? 'primary' : ''}"
    part="button ${button.part ?? ''}"
    ?data-dimmed=${button.isDimmed || button.isDisabled}
    aria-disabled=${button.isDisabled || nothing}
    ?data-autofocus=${button.autofocus}
    @click=${button.isDisabled ? nothing : button.press}
  >${button.icon ? icon(button.icon) : nothing}<span>${renderMarked(button.label)}</span></button>`;
}

function renderSlot(context: BoardContext, held: HandTile, slot: number): TemplateResult {
  const { board, source, draft, focus, say } = context;
  const name = describeTile(say, draft.set, held.tile);
  const onFocus = (): void => {
    focus.rackTabStop = slot;
    board.requestUpdate();
  };
  return html`<button
    type="button"
    part="tile"
    translate="no"
    data-slot=${slot}
    tabindex=${slot === Math.min(focus.rackTabStop, draft.hand.length - 1) ? 0 : -1}
    aria-label=${isLaid(held) ? say('saidLaid', { letter: name, cell: formatCell(held.cell) }) : name}
    aria-pressed=${draft.raised.includes(held.id)}
    aria-disabled=${source.looksDisabled || nothing}
    ?data-autofocus=${slot === 0 && draft.exchanging !== undefined && !source.looksDisabled}
    @focus=${onFocus}
    @click=${() => chooseSlot(context, slot)}
  ></button>`;
}

/** The group takes focus and not its button, or a second Enter after a play would show the next person's rack. */
function renderHandOver(context: BoardContext, view: View): TemplateResult {
  const { say } = context;
  const name = nameOf(say, view, view.toPlay);
  const button = {
    label: marking(say)('showTiles', { name }),
    part: 'hand-over',
    isPrimary: true,
    press: () => revealRack(context),
  };
  return html`<div class="hand-over" role="group" aria-label=${say('handOver', { name })} tabindex="-1" data-autofocus>
    ${renderButton(button)}
  </div>`;
}

export function renderRack(context: BoardContext, view: View): TemplateResult {
  const { source, draft, say } = context;
  return html`<div class="rack" part="rack">
    <div
      class="slots"
      role=${draft.hand.length > 0 ? 'toolbar' : nothing}
      aria-label=${draft.hand.length > 0 ? say('rack') : nothing}
      aria-describedby="arranging"
      @touchmove=${{ handleEvent: (event: TouchEvent) => onTouch(context, event), passive: false }}
    >${draft.hand.map((held, slot) => renderSlot(context, held, slot))}</div>
    <p id="arranging" hidden>${say('howToArrange')}</p>
    ${source.awaitsHandOver ? renderHandOver(context, view) : nothing}
  </div>`;
}

const challengeButton = (context: BoardContext): Button => ({
  part: 'challenge',
  label: context.say('challenge'),
  press: () => openCard(context, 'challenge'),
});

/** Whose place Challenge takes. Tiles that were laid before the turn began never hide it, but may need Play. */
function placeOfChallenge(context: BoardContext, view: View): 'play' | 'shuffle' | undefined {
  const { draft } = context;
  if (!canChallenge(context)) return undefined;
  if (!draft.hasLaid || awaitsAcceptance(view)) return 'play';
  if (!draft.isUntouched) return undefined;
  return draft.verdict?.play ? 'shuffle' : 'play';
}

function mainButton(context: BoardContext, view: View): Button {
  const { source, draft, say, isEndingHidden } = context;
  if (view.over)
    return {
      label: say('seeResult'),
      press: () => setEndingHidden(context, false),
      isPrimary: isEndingHidden,
    };
  const press = (): void => submit(context);
  if (source.isSending) return { label: say('sending'), press, isDisabled: true };
  if (source.looksDisabled) return { label: say('play'), press, isDisabled: true };
  const count = draft.exchanging?.length;
  if (count !== undefined)
    return { label: count ? say('exchangeCount', { count }) : say('exchange'), press, isPrimary: count > 0 };
  if (placeOfChallenge(context, view) === 'play')
    return { ...challengeButton(context), part: 'play challenge' };
  const { play, fault, isChecked } = draft.verdict ?? {};
  // A server checks the words that a remote board cannot.
  const canBeChecked = source.isRemote || isChecked || view.challenge !== undefined;
  if (!play || fault || !canBeChecked || !isMyTurn(context))
    return { label: say('play'), press, isDimmed: true };
  return { label: say('playFor', { score: play.score }), press, isPrimary: true };
}

/** The letters of each button's longest word, in all. The text shrinks by it, and keeps one size through a game. */
function countLetters(say: Say, { challenge }: View): number {
  const longest = (...keys: PhraseKey[]): number =>
    Math.max(
      ...keys.flatMap((key) =>
        say(key)
          .split(' ')
          .map((word) => word.length),
      ),
    );
  return (
    longest('recall', 'cancel') +
    longest('shuffle') +
    longest('more') +
    Math.max(longest('play', 'exchange', 'sending', 'seeResult'), challenge ? longest('challenge') : 0)
  );
}

/** The same four buttons stay through every change, so that none loses focus. */
export function renderControls(context: BoardContext, view: View): TemplateResult | typeof nothing {
  const { source, draft, say } = context;
  if (source.isWatching) return nothing;
  const isDisabled = source.looksDisabled;
  const shuffle: Button = {
    part: 'shuffle',
    icon: 'shuffle',
    label: say('shuffle'),
    isDimmed: draft.hand.length < 2,
    press: () => draft.shuffle(),
  };
  const buttons: Button[] = [
    {
      part: 'recall',
      icon: draft.exchanging ? 'cross' : 'recall',
      label: say(draft.exchanging ? 'cancel' : 'recall'),
      isDimmed: !draft.exchanging && !draft.hasLaid,
      isDisabled,
      press: () => draft.recall(),
    },
    placeOfChallenge(context, view) === 'shuffle'
      ? { ...challengeButton(context), icon: 'challenge' }
      : shuffle,
    {
      part: 'more',
      icon: 'more',
      label: say('more'),
      isDisabled: isDisabled && !source.canResign,
      press: () => openCard(context, 'menu'),
    },
    { part: 'play', ...mainButton(context, view) },
  ];
  const accept = { part: 'accept', label: say('accept'), isPrimary: true, press: () => acceptPlay(context) };
  // Nothing is left to lay, so Accept takes the room of the first two. Their places in the list stay.
  const shown =
    canChallenge(context) && awaitsAcceptance(view) ? [accept, undefined, ...buttons.slice(2)] : buttons;
  const row = shown.map((button) => (button ? renderButton(button) : nothing));
  return html`<div part="controls" .style=${`--_letters:${countLetters(say, view)}`}>${row}</div>`;
}
