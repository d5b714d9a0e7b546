import { localized, msg, str } from '@lit/localize';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CLUBS, DIAMONDS, HEARTS, makeCard, SPADES, type Card } from '../../engine/cards.ts';
import { isDark } from '../../platform/preferences.ts';
import { CHOICES, DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { formatNumber } from '../../text/format.ts';
import '../../table/backdrop/table-backdrop.ts';
import { lookFor, type CardLook } from '../../table/cards/look.ts';
import { emit } from '../../ui/events.ts';
import { cardWidthIn } from '../../table/layout.ts';
import { choiceRow, controlStyles, switchRow } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { undoStyles } from '../../ui/undo-row.ts';
import { photoControls } from './photo-controls.ts';
import { themesStyles } from './themes-panel.styles.ts';
import { sampleCards, tile, tileGroup } from './tiles.ts';
import { appearanceNames, backNames, faceNames, tableNames, type PhotoFailure } from './words.ts';

interface KeptPhoto {
  readonly id: string;
  readonly url: string;
}

const PREVIEW = [
  undefined,
  makeCard(1, SPADES),
  makeCard(12, HEARTS),
  makeCard(13, CLUBS),
  makeCard(10, DIAMONDS),
];
const FACE_SAMPLE = [makeCard(7, SPADES), makeCard(12, HEARTS)];

/**
 * The look of the cards and the table, with a preview. Each choice applies at once.
 *
 * @fires settings-change - Something was chosen.
 * @fires photo-add - A file was picked for the table.
 * @fires photo-remove - A photo is no longer wanted.
 * @fires photo-undo - The photo removed last is wanted after all.
 */
@customElement('themes-panel')
@localized()
export class ThemesPanel extends LitElement {
  static override styles = [panelStyles, controlStyles, undoStyles, themesStyles];

  @property({ attribute: false }) settings = DEFAULT_SETTINGS;
  @property({ attribute: false }) photos: readonly KeptPhoto[] = [];
  /** Whether a photo is being added. */
  @property({ type: Boolean }) busy = false;
  /** Whether a photo was removed, and can be put back. */
  @property({ type: Boolean }) canUndo = false;
  @property({ attribute: false }) failure?: PhotoFailure;

  private change(change: Partial<Settings>): void {
    emit(this, 'settings-change', change);
  }

  private look(change?: Partial<Settings>): CardLook {
    const cardWidth = cardWidthIn({ width: innerWidth, height: innerHeight });
    return lookFor({ ...this.settings, ...change }, cardWidth);
  }

  private backdrop(table: Settings['table'], photoUrl?: string): TemplateResult {
    const { appearance, photoDim } = this.settings;
    return html`<table-backdrop
      .table=${table}
      .photoUrl=${photoUrl}
      .dim=${photoDim}
      .dark=${isDark(appearance)}
    ></table-backdrop>`;
  }

  private cardTiles<Name extends 'face' | 'back'>(
    name: Name,
    labels: Record<Settings[Name], string>,
    cards: readonly (Card | undefined)[],
  ): TemplateResult[] {
    return (Object.keys(labels) as Settings[Name][]).map((value) =>
      tile({
        group: name,
        label: labels[value],
        picture: html`${sampleCards(this.look({ [name]: value }), cards)}`,
        checked: this.settings[name] === value,
        choose: () => this.change({ [name]: value }),
      }),
    );
  }

  private tableTiles(photo?: KeptPhoto): TemplateResult[] {
    const names = tableNames();
    return [
      ...CHOICES.table.map((table) =>
        tile({
          group: 'table',
          label: names[table],
          picture: this.backdrop(table),
          checked: !photo && this.settings.table === table,
          choose: () => this.change({ table, photo: '' }),
        }),
      ),
      ...this.photos.map(({ id, url }, index) =>
        tile({
          group: 'table',
          label: msg(str`Photo ${formatNumber(index + 1)}`),
          picture: html`<img src=${url} alt="" loading="lazy" decoding="async" />`,
          checked: photo?.id === id,
          choose: () => this.change({ photo: id }),
        }),
      ),
    ];
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('failure')) return;
    this.renderRoot.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    const { settings, busy, failure, canUndo } = this;
    const photo = this.photos.find(({ id }) => id === settings.photo);
    return html`
      <div class="stage">
        <div class="preview" role="img" aria-label=${msg('A preview of the cards and the table')}>
          ${this.backdrop(settings.table, photo?.url)} ${sampleCards(this.look(), PREVIEW)}
        </div>
      </div>
      ${tileGroup('face', msg('Card faces'), this.cardTiles('face', faceNames(), FACE_SAMPLE))}
      <div class="group">
        ${switchRow({
          label: msg('Four-colour suits'),
          note: msg('Diamonds are orange and clubs are blue.'),
          value: settings.fourColour,
          change: (fourColour) => this.change({ fourColour }),
        })}
      </div>
      ${tileGroup('back', msg('Card backs'), this.cardTiles('back', backNames(), [undefined]))}
      ${tileGroup('table', msg('Table'), this.tableTiles(photo))}
      ${photoControls(this, { chosen: photo?.id, dim: settings.photoDim, busy, failure, canUndo })}
      <div class="group">
        ${choiceRow({
          name: 'appearance',
          label: msg('Appearance'),
          value: settings.appearance,
          options: CHOICES.appearance.map((value) => [value, appearanceNames()[value]]),
          change: (appearance) => this.change({ appearance }),
        })}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'themes-panel': ThemesPanel;
  }
}
