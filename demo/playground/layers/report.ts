import type { LayerReport } from 'flat-planet';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { inEditorsWords, leftOut, summaryOf } from '../../../src/embed/editing/advice.ts';
import type { Survey } from '../../../src/embed/editing/survey.ts';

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

/** What a layer has made of its file: its counts, its notes, and each row that it left out. */
export const reportView = (report: LayerReport, survey: Survey | undefined, name: string): TemplateResult =>
  html`<p class="counts">${summaryOf(report)}</p>
    ${report.notes.map((note) => html`<p class="note">${inEditorsWords(note)}</p>`)}
    ${report.skipped.length ? guard([report.skipped, survey], () => skippedView(report, survey, name)) : nothing}`;
