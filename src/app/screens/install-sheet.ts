import { html, type TemplateResult } from 'lit';
import { icon } from '../kit/icons.ts';
import { Sheet } from '../kit/sheet.ts';

const SHARE = 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3';

export class InstallSheet extends Sheet {
  protected readonly heading = 'Install Tileturn';

  protected content(): TemplateResult {
    const steps =
      this.services.installer.way === 'ios'
        ? html`
          <li>Tap <b>Share</b> ${icon(SHARE)} in the browser's toolbar, or in its menu.</li>
          <li>Choose <b>Add to Home Screen</b>. You may have to scroll to it.</li>
          <li>Tap <b>Add</b>.</li>
        `
        : html`
          <li>Open the browser's menu.</li>
          <li>Choose <b>Install</b>, <b>Add to Home screen</b> or <b>Add to Dock</b>, if it has one of them.</li>
        `;
    return html`
      <p>Installed, Tileturn fills the screen and opens without a connection.</p>
      <ol class="steps">${steps}</ol>
    `;
  }
}
