import { localized, msg } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Playhead } from '../../app/timeline.ts';
import { isRed, type Card } from '../../engine/cards.ts';
import { cardInSentence } from '../../text/cards.ts';
import { emit } from '../../ui/events.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import './chance-graph.ts';
import type { Chances } from './chance-graph.ts';
import { coachPanelStyles } from './coach-panel.styles.ts';
import { cardsIn } from './reasons.ts';
import { stepButtons, stepByKey } from './stepping.ts';

/** One without `run` keeps its place and the focus, but cannot be pressed. */
export interface Button {
  readonly label: string;
  readonly run?: () => unknown;
}

export interface Page {
  readonly heading: string;
  readonly tone?: 'good' | 'bad';
  readonly text: string;
  /** It follows the text. */
  readonly link?: Button;
  readonly main?: Button;
  /** At most two. */
  readonly others?: readonly Button[];
  /** The small button beside Close. */
  readonly corner?: Button & { readonly icon?: string };
  readonly chances?: Chances;
}

function withNames(text: string, named: readonly Card[]): unknown[] {
  const card = named.find((each) => text.includes(cardInSentence(each)));
  if (card === undefined) return [text];
  const name = cardInSentence(card);
  const mark = html`<b class=${isRed(card) ? 'red' : ''}>${name}</b>`;
  return text.split(name).flatMap((part, at) => [at > 0 ? mark : '', ...withNames(part, named)]);
}

/** What the coach says and offers, at the foot of the table. Sends the `playback-` events. */
@customElement('coach-panel')
@localized()
export class CoachPanel extends LitElement {
  @property({ attribute: false }) page?: Page;
  @property({ attribute: false }) playhead?: Playhead;

  static override styles = coachPanelStyles;

  /** Each new scene puts the focus where the player will act: on the cards, the graph or a button. */
  override updated(changed: PropertyValues<this>): void {
    const { timeline } = this.playhead ?? {};
    const before = changed.has('playhead') ? changed.get('playhead')?.timeline : timeline;
    if (timeline === before) return;
    if (timeline?.takesMoves) return before?.takesMoves ? undefined : this.parentElement?.focus();
    const target = this.renderRoot.querySelector<HTMLElement & Partial<LitElement>>(
      'chance-graph, .ways button',
    );
    void Promise.resolve(target?.updateComplete).then(() => target?.focus({ preventScroll: true }));
  }

  /** The second click of a double click would fall on whatever the first one opened. */
  private button({ label, run }: Button, kind: string, picture?: string): TemplateResult {
    return html`<button
      class=${kind}
      aria-label=${picture ? label : nothing}
      title=${picture ? label : nothing}
      aria-disabled=${run ? nothing : 'true'}
      @click=${({ detail }: MouseEvent) => detail > 1 || run?.()}
    >
      ${picture ? icon(picture) : label}
    </button>`;
  }

  private graph(chances: Chances, playhead: Playhead): TemplateResult {
    const [back, forward] = stepButtons(this, playhead);
    return html`<div class="graph">
      ${back}<chance-graph .chances=${chances} .index=${playhead.index}></chance-graph>${forward}
    </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { page, playhead } = this;
    if (!page || !playhead) return nothing;
    const { heading, tone = '', text, link, main, others = [], corner, chances } = page;
    const close = { label: msg('Close'), run: () => emit(this, 'playback-close', null) };
    return html`<section
      class="plate ${chances ? 'has-graph' : ''}"
      aria-labelledby="heading"
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => stepByKey(this, playhead, event)}
    >
      <h2 id="heading" class=${tone}>${heading}</h2>
      <p tabindex="0">
        ${withNames(text, cardsIn(text))} ${link ? this.button(link, 'link') : nothing}
      </p>
      ${chances ? this.graph(chances, playhead) : nothing}
      <div class="ways">
        ${main ? this.button(main, 'button primary') : nothing}
        ${others.map((each) => this.button(each, main ? 'button quiet' : 'button'))}
      </div>
      <div class="corner">
        ${corner ? this.button(corner, '', corner.icon) : nothing}
        ${this.button(close, '', ICONS.close)}
      </div>
    </section>`;
  }
}
