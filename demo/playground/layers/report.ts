import type { LayerReport } from 'flat-planet';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { shorten } from '../../../src/core/text.ts';
import { inEditorsWords, summaryOf } from '../../../src/embed/editing/advice.ts';
import { cellsOf, type Survey } from '../../../src/embed/editing/survey.ts';

const MOST_LISTED = 300;

function skippedView({ skipped }: LayerReport, survey: Survey | undefined, name: string): TemplateResult {
  const rowView = ({ row, reason }: LayerReport['skipped'][number]) =>
    html`<tr>
      <th scope="row">${row}</th>
      <td>
        ${inEditorsWords(reason)}.
        <code>${survey ? shorten(cellsOf(survey, row).filter(Boolean).join(' · '), 120) : nothing}</code>
      </td>
    </tr>`;
  return html`<div class="skipped" role="region" tabindex="0" aria-label="Rows left out of ${name}">
      <table>
        <tr>
          <th scope="col">Row</th>
          <th scope="col">Why it is left out</th>
        </tr>
        ${skipped.slice(0, MOST_LISTED).map(rowView)}
      </table>
    </div>
    ${skipped.length > MOST_LISTED ? html`<p class="hint">These are the first ${MOST_LISTED}.</p>` : nothing}`;
}

/** What a layer has made of its file: its counts, its notes, and each row that it left out. */
export const reportView = (report: LayerReport, survey: Survey | undefined, name: string): TemplateResult =>
  html`<p class="counts">${summaryOf(report)}</p>
    ${report.notes.map((note) => html`<p class="note">${inEditorsWords(note)}</p>`)}
    ${report.skipped.length ? guard([report.skipped, survey], () => skippedView(report, survey, name)) : nothing}`;
