import { html, nothing, type TemplateResult } from 'lit';
import { isLaid } from '../../view/hand.ts';
import { isShut, type Parts } from '../context.ts';
import { type IconName, icon } from './icons.ts';

export interface Button {
  label: string;
  press(): void;
  part?: string;
  icon?: IconName;
  isPrimary?: boolean;
  /** It looks idle, but keeps its focus and can still say why. */
  isIdle?: boolean;
  isDisabled?: boolean;
  claimsFocus?: boolean;
}

export function renderButton(button: Button): TemplateResult {
  return html`<button
    type="button"
    class="control ${button.isPrimary ? 'primary' : ''}"
    part="button ${button.part ?? ''}"
    ?data-idle=${button.isIdle || button.isDisabled}
    aria-disabled=${button.isDisabled || nothing}
    ?data-claims-focus=${button.claimsFocus}
    @click=${button.isDisabled ? nothing : button.press}
  >${button.icon ? icon(button.icon) : nothing}<span>${button.label}</span></button>`;
}

function mainButton({ source, view, say, desk, verdict, actions }: Parts): Button {
  if (view.over)
    return { label: say('seeResult'), press: () => actions.showEnding(true), isPrimary: actions.hidesEnding };
  const press = (): void => actions.submit();
  if (source.isSending) return { label: say('sending'), press, isDisabled: true };
  if (!source.isOpen && source.isRemote) return { label: say('play'), press, isDisabled: true };
  const count = desk.exchanging?.length;
  if (count !== undefined)
    return { label: count ? say('exchangeCount', { count }) : say('exchange'), press, isPrimary: count > 0 };
  const score = verdict?.fault ? undefined : verdict?.play?.score;
  if (score === undefined || !actions.isMyTurn) return { label: say('play'), press, isIdle: true };
  return { label: say('playFor', { score }), press, isPrimary: true };
}

/** The same four buttons stay through every change, so that none loses focus. */
export function renderControls(parts: Parts): TemplateResult | typeof nothing {
  const { source, say, desk, actions } = parts;
  if (source.isWatching) return nothing;
  const isDisabled = isShut(parts);
  const buttons: Button[] = [
    {
      part: 'recall',
      icon: desk.exchanging ? 'unlisted' : 'recall',
      label: say(desk.exchanging ? 'cancel' : 'recall'),
      isIdle: !desk.exchanging && !desk.hand.some(isLaid),
      isDisabled,
      press: () => desk.recall(),
    },
    {
      part: 'shuffle',
      icon: 'shuffle',
      label: say('shuffle'),
      isIdle: desk.hand.length < 2,
      press: () => desk.shuffle(),
    },
    { part: 'more', icon: 'more', label: say('more'), isDisabled, press: () => actions.open('menu') },
    { part: 'play', ...mainButton(parts) },
  ];
  return html`<div part="controls">${buttons.map(renderButton)}</div>`;
}
