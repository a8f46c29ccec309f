import type { LayerReport } from 'flat-planet';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { adviceOn, leftOut, summaryOf, type Advice } from '../../../src/integrations/editing/advice.ts';
import type { Survey } from '../../../src/integrations/editing/survey.ts';
import type { LayerState } from '../../../src/integrations/editing/watched-layer.ts';
import type { Changes } from '../design.ts';

function skippedView(report: LayerReport, survey: Survey | undefined, name: string): TemplateResult {
  const { rows, more } = leftOut(report, survey);
  const rowView = ({ row, reason, cells }: (typeof rows)[number]) =>
    html`<tr>
      <th scope="row">${row}</th>
      <td>${reason} <code>${cells}</code></td>
    </tr>`;
  return html`<div class="skipped" role="region" tabindex="0" aria-label="Rows left out of ${name}">
      <table>
        <tr>
          <th scope="col">Row</th>
          <th scope="col">Why it is left out</th>
        </tr>
        ${rows.map(rowView)}
      </table>
    </div>
    ${more ? html`<p class="hint">${more}</p>` : nothing}`;
}

/** What a layer has made of its file: its counts, its problems with their fixes, and each row that it left out. */
export function reportView(state: LayerState, id: string, name: string, apply: (changes: Changes) => void) {
  const { report, survey } = state;
  function adviceView({ text, isFailure, fix }: Advice, index: number): TemplateResult {
    const button =
      fix &&
      html`<p>
        <button
          id=${isFailure ? `${id}-cure` : `${id}-fix-${index + 1}`}
          type="button"
          @click=${() => apply(fix.changes)}
        >
          ${fix.label}
        </button>
      </p>`;
    return html`<p class=${isFailure ? 'problem' : 'note'} role=${isFailure ? 'alert' : nothing}>${text}</p>
      ${button ?? nothing}`;
  }
  return html`${report ? html`<p class="counts">${summaryOf(report)}</p>` : nothing} ${adviceOn(state).map(adviceView)}
  ${report?.skipped.length ? guard([report.skipped, survey], () => skippedView(report, survey, name)) : nothing}`;
}
